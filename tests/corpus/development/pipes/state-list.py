# Class: N^4
# A memo that searches a list of its states.
import sys

sys.setrecursionlimit(10000)
n = int(input())
wall = [input().split() for _ in range(n)]
states, results = [], []


def is_free(r, c):
    return r < n and c < n and wall[r][c] == "0"


def go(r, c, d):
    if r == c == n - 1:
        return 1
    # The cause begins.
    if (r, c, d) in states:
        return results[states.index((r, c, d))]
    # The cause ends.
    total = 0
    if d != 1 and is_free(r, c + 1):
        total += go(r, c + 1, 0)
    if d != 0 and is_free(r + 1, c):
        total += go(r + 1, c, 1)
    if is_free(r, c + 1) and is_free(r + 1, c) and is_free(r + 1, c + 1):
        total += go(r + 1, c + 1, 2)
    states.append((r, c, d))
    results.append(total)
    return total


print(go(0, 1, 0))
