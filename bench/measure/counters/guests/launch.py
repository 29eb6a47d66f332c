"""Runs a Python solution so that it can be counted. Usage: launch.py serve|trace|memory SOURCE

Each hands over to fork_server.c once the interpreter is ready. `serve` is for Callgrind, `trace` counts how often
each line runs, and `memory` is for the library of memory/guests. This file imports next to nothing, since an import
takes long under Valgrind.
"""

import _ast
import atexit
import builtins
import gc
import io
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from _typeshed import TraceFunction
    from steps import Steps

# These agree with counters/protocol.h and memory/record.h.
MESSAGE_SERVE = -2
MESSAGE_BEGIN_SAMPLE = -3
MESSAGE_FOLLOW_THREAD = -4
MESSAGE_COUNT_ONLY_SAMPLES = -5
SAMPLES_FILE = "../samples"
TALLY_FILE = "../tally"

Code = type((lambda: None).__code__)
Frame = type(sys._getframe())


def imports_in(node: object) -> "Iterator[tuple[str, list[str]]]":
    """Each module that a syntax tree imports, with the names that it takes from that module."""
    if isinstance(node, _ast.Import):
        yield from ((alias.name, []) for alias in node.names)
    elif isinstance(node, _ast.ImportFrom):
        yield node.module or "", [alias.name for alias in node.names]
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for statement in getattr(node, block, ()):
            yield from imports_in(statement)


def import_early(source: bytes, file: str) -> None:
    """Makes the solution's imports part of the start-up, which all inputs share.

    Finding the installed packages can take longer than all else, so only a solution that needs one gets them.
    """
    for module, names in imports_in(compile(source, file, "exec", _ast.PyCF_ONLY_AST)):
        try:
            try:
                __import__(module, fromlist=names)
            except ModuleNotFoundError:
                __import__("site").main()
                __import__(module, fromlist=names)
        except Exception:
            pass  # The solution will meet the same error, in its own place.


def line_entered(frame: Frame, event: str) -> int:
    """The line of the solution that runs after this event, or 0 if the event changes nothing."""
    if event == "line":
        return frame.f_lineno
    caller = frame.f_back
    if event == "return" and caller and caller.f_code.co_filename == frame.f_code.co_filename:
        return caller.f_lineno
    return 0


def follow_lines(file: str, visit: "Callable[[int, str], None]", steps: "Steps | None" = None) -> None:
    """Calls visit(line, event) whenever a line of the file begins, or goes on after a call."""

    def on_event(frame: Frame, event: str, argument: object) -> "TraceFunction":
        line = line_entered(frame, event)
        if line:
            visit(line, event)
        return on_event

    def on_call(frame: Frame, event: str, argument: object) -> "TraceFunction | None":
        if frame.f_code.co_filename != file:
            return None
        if steps:
            steps.call(frame)
        return on_event

    sys.settrace(on_call)
    if "threading" in sys.modules:
        sys.modules["threading"].settrace(on_call)


def count_bytecodes(code: Code, widths: "dict[int, int]") -> None:
    import dis

    starts = dict(dis.findlinestarts(code))
    line = 0
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset) or line
        widths[line] = widths.get(line, 0) + 1
    for constant in code.co_consts:
        if isinstance(constant, Code):
            count_bytecodes(constant, widths)


def trace(code: Code, widths: "dict[int, int]", steps: "Steps") -> None:
    """At the exit, writes a row for each line: its number, bytecodes, executions and visits."""
    executions: "dict[int, int]" = {}
    visits: "dict[int, int]" = {}
    tally = open(TALLY_FILE, "w")

    def visit(line: int, event: str) -> None:
        visits[line] = visits.get(line, 0) + 1
        if event == "line":
            executions[line] = executions.get(line, 0) + 1
            if line in steps.split_lines:
                steps.enter_part(sys._getframe(2))

    def write_tally() -> None:
        with tally:
            for line in sorted(executions):
                print(line, widths.get(line, 1), executions[line], visits[line], file=tally)
        steps.write(executions)

    atexit.register(write_tally)
    follow_lines(code.co_filename, visit, steps)


def load_steps(source: bytes, file: str) -> "Steps":
    sys.path.append(__file__.rpartition("/")[0])
    from steps import Steps

    sys.path.pop()
    return Steps(source, file)


def write_tally_at_hard_exit() -> None:
    """os._exit would skip what `trace` does at the exit. This must come before the import of os."""
    hard_exit = posix._exit

    def exit_after_tally(status: int) -> None:
        atexit._run_exitfuncs()
        hard_exit(status)

    posix._exit = exit_after_tally


def sample(code: Code, rows: "list[bytes]") -> None:
    """Has Callgrind dump single visits of lines, which shows what a line's built-in operations run.

    A row holds a line and the number of one of its visits. The dump is labelled with the row's number, from 1.
    """
    labels = {tuple(map(int, row.split())): label for label, row in enumerate(rows, 1)}
    visits: "dict[int, int]" = {}
    open_label = 0

    def visit(line: int, event: str) -> None:
        nonlocal open_label
        if open_label:
            posix.nice(open_label)
        visits[line] = visits.get(line, 0) + 1
        open_label = labels.get((line, visits[line]), 0)
        if open_label:
            posix.nice(MESSAGE_BEGIN_SAMPLE)

    atexit.register(visit, 0, "exit")
    if "threading" not in sys.modules:
        posix.nice(MESSAGE_COUNT_ONLY_SAMPLES)
    follow_lines(code.co_filename, visit)


def prepare_for_memory() -> None:
    """Spare objects and the text that waits in the standard streams would bend the growth at small sizes."""
    gc.collect()

    def with_short_chunks(stream: object) -> object:
        if isinstance(stream, io.TextIOWrapper):
            setattr(stream, "_CHUNK_SIZE", 32)
        return stream

    with_short_chunks(sys.stdin)
    with_short_chunks(sys.stdout)
    setattr(builtins, "open", lambda *words, **options: with_short_chunks(io.open(*words, **options)))

    def follow_thread(frame: Frame, event: str, argument: object) -> None:
        posix.nice(MESSAGE_FOLLOW_THREAD)

    if "threading" in sys.modules:
        sys.modules["threading"].settrace(follow_thread)


def warm_up() -> None:
    """Does what nearly every solution does. Valgrind would otherwise translate that code anew for each input."""
    streams = sys.stdin, sys.stdout
    with open("/dev/null", "r+") as nothing:
        nothing.readline()
        sys.stdin, sys.stdout = io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"1 20 300\n" * 40))), nothing
        rows = [list(map(int, input().split())) for _ in range(20)]
        rows += [[word == "1" for word in sys.stdin.readline().split()] for _ in range(20)]
        table = [[0] * len(row) for row in rows]
        for r in range(1, len(rows)):
            for c in range(len(rows[r])):
                if rows[r][c] and c > 0 or c < 2:
                    table[r][c] = max(table[r - 1][c], table[r][c - 1]) + 300 * rows[r][c] - sum(rows[r]) % 7
        print(table[-1][-1], flush=True)
    sys.stdin, sys.stdout = streams


def finish(names: "dict[str, object]") -> None:
    """Ends as the interpreter would, but without taking itself apart, which would be most of a small count."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    files = [value for value in names.values() if isinstance(value, io.IOBase)]
    for file in [sys.stdout, sys.__stdout__, *files]:
        try:
            file.flush()
        except ValueError:
            pass  # The solution has closed or detached it.
    posix._exit(0)


def main(mode: str, file: str) -> None:
    with open(file, "rb") as stream:
        source = stream.read()
    code = compile(source, file, "exec")
    builtins.exit = builtins.quit = sys.exit
    if mode == "trace":
        write_tally_at_hard_exit()
    import_early(source, file)
    if "random" in sys.modules:
        sys.modules["random"].seed(0)  # The counted run and the traced run must take the same path.
    module = type(sys)("__main__")
    module.__file__ = file
    sys.modules["launch"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    sys.argv = [file]
    # The solution gets as deep as it would without this file's frames and the trace function's.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    if mode == "serve":
        warm_up()
    gc.freeze()
    if mode == "trace":
        widths: "dict[int, int]" = {}
        count_bytecodes(code, widths)
        steps = load_steps(source, file)
        posix.nice(MESSAGE_SERVE)
        trace(code, widths, steps)
    elif mode == "memory":
        prepare_for_memory()
        posix.nice(MESSAGE_SERVE)
    else:
        posix.nice(MESSAGE_SERVE)
        if posix.access(SAMPLES_FILE, posix.F_OK):
            with open(SAMPLES_FILE, "rb") as stream:
                sample(code, stream.readlines())
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    finish(module.__dict__)


main(*sys.argv[1:])
