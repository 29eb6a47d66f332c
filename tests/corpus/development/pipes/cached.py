# Class: N^2
# A memo by functools. Its numbers stay within a few words at these sizes.
import sys
from functools import lru_cache

sys.setrecursionlimit(10000)
n = int(input())
wall = [input().split() for _ in range(n)]


def free(r, c):
    return r < n and c < n and wall[r][c] == "0"


@lru_cache(maxsize=None)
def go(r, c, d):
    if r == c == n - 1:
        return 1
    total = 0
    if d != 1 and free(r, c + 1):
        total += go(r, c + 1, 0)
    if d != 0 and free(r + 1, c):
        total += go(r + 1, c, 1)
    if free(r, c + 1) and free(r + 1, c) and free(r + 1, c + 1):
        total += go(r + 1, c + 1, 2)
    return total


print(go(0, 1, 0))
