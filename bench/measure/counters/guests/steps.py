"""Counts the steps of a Python solution while launch.py traces it: its lines, its calls, and its reads and writes.

It is apart from launch.py, because Valgrind would take long to compile what only the tracer needs.
"""

import ast
import posix
import sys
from collections import Counter
from types import CodeType, FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# This agrees with counters/protocol.h.
STEPS_FILE = "../steps"
# A function that is not among so many of its own callers is taken not to be running.
CALLERS_SEARCHED = 16
HAS_OWN_CODE = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)


def lines_entered_again(tree: ast.AST) -> "set[int]":
    """The lines that one run of a statement enters at several places, so that their events must not be added up."""
    lines: "set[int]" = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.With):
            lines.add(node.lineno)
        elif isinstance(node, (ast.expr, ast.stmt)) and (isinstance(node, ast.expr) or not hasattr(node, "body")):
            last = getattr(node, "end_lineno", None) or node.lineno
            if last > node.lineno or isinstance(node, HAS_OWN_CODE):
                lines.update(range(node.lineno, last + 1))
    return lines


def decorated_functions(tree: ast.AST) -> "dict[int, int]":
    """From the line of a first decorator, where the function's code begins, to the line of its def."""
    return {
        node.decorator_list[0].lineno: node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        and any(getattr(each, "id", "") not in ("staticmethod", "classmethod") for each in node.decorator_list)
    }


class Steps:
    def __init__(self, source: bytes, file: str) -> None:
        tree = ast.parse(source)
        self.file = file
        self.split_lines = lines_entered_again(tree)
        self.decorated = decorated_functions(tree)
        self.parts: "Counter[tuple[int, int, int]]" = Counter()
        self.codes: "dict[int, CodeType]" = {}
        # A code object is slow to hash, so these two go by its id.
        self.calls: "Counter[int]" = Counter()
        self.nested_calls: "Counter[int]" = Counter()
        self.reentries: "Counter[int]" = Counter()
        self.system_calls: "Counter[int]" = Counter()
        for stream, method in ((sys.stdin, "readinto"), (sys.stdin, "readall"), (sys.stdout, "write")):
            self.count_system_calls(getattr(stream.buffer, "raw", stream.buffer), method)
        for module in (posix, sys.modules.get("os", posix)):
            for function in ("read", "write"):
                self.count_system_calls(module, function)

    def count_system_calls(self, owner: object, name: str) -> None:
        original: "Callable[..., object]" = getattr(owner, name)
        if isinstance(original, type(lambda: None)):
            return

        def counted(*arguments: object) -> object:
            frame = sys._getframe().f_back
            while frame and frame.f_code.co_filename != self.file:
                frame = frame.f_back
            self.system_calls[frame.f_lineno if frame else 0] += 1
            return original(*arguments)

        setattr(owner, name, counted)

    def enter_part(self, frame: FrameType) -> None:
        """Notes the line event of one of the split lines."""
        self.parts[frame.f_lineno, id(frame.f_code), frame.f_lasti] += 1

    def call(self, frame: FrameType) -> None:
        """Notes a call event. A generator that goes on has its trace function already, and is not called again."""
        if frame.f_trace:
            return
        code = frame.f_code
        self.codes[id(code)] = code
        self.calls[id(code)] += 1
        caller = frame.f_back
        for _ in range(CALLERS_SEARCHED):
            if not caller:
                return
            if caller.f_code is code:
                self.nested_calls[id(code)] += 1
                if is_function(code):
                    self.reentries[caller.f_lineno] += 1
                return
            caller = caller.f_back

    def write(self, executions: "dict[int, int]") -> None:
        """`executions` has the line events of each line. If the solution has ended the trace, they are too few."""
        # Before 3.8, the syntax tree does not tell which statements span several lines.
        if not sys.gettrace() or sys.version_info < (3, 8):
            return
        rows: "list[tuple[object, ...]]" = []
        rows += [("line", line, count) for line, count in executions.items() if line not in self.split_lines]
        rows += [("line", line, count) for (line, _, _), count in self.parts.items()]
        for key, code in self.codes.items():
            if is_function(code):
                line = self.decorated.get(code.co_firstlineno, code.co_firstlineno)
                name = code.co_name if code.co_name.isidentifier() else ""
                kind = "cached" if code.co_firstlineno in self.decorated else "recursive"
                rows += [("function", line, self.calls[key], name), (kind, line, self.nested_calls[key], name)]
        rows += [("reentry", line, count) for line, count in self.reentries.items()]
        rows += [("system", line, count) for line, count in self.system_calls.items()]
        with open(STEPS_FILE, "w", encoding="utf-8") as stream:
            for row in rows:
                print(*row, file=stream)


def is_function(code: CodeType) -> bool:
    """A comprehension has code of its own too, but nobody wrote a call of it."""
    return code.co_name.isidentifier() or code.co_name == "<lambda>"
