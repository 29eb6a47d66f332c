"""python3 -c THIS DEPTH SOURCE: runs a program with room for DEPTH calls, whatever limit it sets itself, and reports
where it is if it needs more (bench/measure/recursion.c)."""
import os
import runpy
import sys
import threading

REPORTED_CALLS = 256
THREAD_STACK_BYTES = 1 << 30

wanted_depth, source = int(sys.argv[1]), sys.argv[2]


def report(kind, _error, trace):
    if issubclass(kind, RecursionError):
        depth, lines = 0, []
        while trace:
            depth += 1
            if trace.tb_frame.f_code.co_filename == source:
                lines.append(trace.tb_lineno)
            trace = trace.tb_next
        places = " ".join(f"source:{line}" for line in lines[-REPORTED_CALLS:])
        os.write(2, f"\npipebench-depth {depth} 0 {places}\n".encode())
    # Freeing so many frames would take as long as making them.
    os._exit(1)


# Before Python 3.12, a call through a wrapper such as lru_cache counts twice towards the limit.
sys.setrecursionlimit(2 * wanted_depth + 100)
threading.stack_size(THREAD_STACK_BYTES)
sys.setrecursionlimit = threading.stack_size = lambda *_: 0
sys.excepthook = report
threading.excepthook = lambda failure: report(*failure[:3])
sys.argv = [source]
runpy.run_path(source, run_name="__main__")
