"""python3 -c THIS WHERE SOURCE: runs a program many times, each in a fork of this process (bench/problem/answers/batch.h).

A request is a line with two lengths, the arguments with a zero byte after each, and the input. A reply is a line with the
length of the output and the nanoseconds of CPU time, and the output. The output of a run that fails is left out."""
import ast
import atexit
import os
import signal
import sys
import types

CPU_SECONDS, WALL_SECONDS = 1, 5

own_folders, source = sys.argv[1] == "own-folders", sys.argv[2]
sys.path[0] = os.path.dirname(source)
with open(source, "rb") as file:
    tree = ast.parse(file.read(), source)
code = compile(tree, source, "exec")


def import_libraries():
    """Importing takes most of a small run's time. A module beside the source may read the arguments, so it waits."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            if not os.path.exists(os.path.join(sys.path[0], name + ".py")):
                __import__(name)


def run(arguments):
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    signal.alarm(WALL_SECONDS)
    if own_folders:
        os.mkdir(str(os.getpid()))
        os.chdir(str(os.getpid()))
    sys.argv = [source, *map(os.fsdecode, arguments)]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = source
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code:
            raise
    # The interpreter's own ending takes longer than the run, so only the parts that can print are done.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()


def reply_to(arguments, text):
    with open(os.memfd_create("input"), "w+b") as given, open(os.memfd_create("output"), "w+b") as printed:
        given.write(text)
        given.flush()
        os.lseek(given.fileno(), 0, os.SEEK_SET)
        if os.fork() == 0:
            try:
                os.dup2(given.fileno(), 0)
                os.dup2(printed.fileno(), 1)
                run(arguments)
                os._exit(0)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(-1, 0)
        printed.seek(0)
        output = printed.read() if status == 0 else b""
    return b"%d %d\n" % (len(output), (usage.ru_utime + usage.ru_stime) * 1e9) + output


def serve():
    import_libraries()
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for header in requests:
        argument_bytes, input_bytes = map(int, header.split())
        arguments = requests.read(argument_bytes).split(b"\0")[:-1]
        replies.write(reply_to(arguments, requests.read(input_bytes)))
        replies.flush()


this_module = sys.modules["__main__"]  # A run replaces it, and must not free it.
serve()
