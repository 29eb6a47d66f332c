# Class: N
# Memory: N
# Input: N; N <= 200000
import sys, threading


def ways(n):
    return 1 if n == 0 else (2 * ways(n - 1) + n) % 1000000007  # holds


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(ways(int(input())))).start()
