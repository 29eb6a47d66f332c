# Class: exponential
# Its memo takes a stored 0 for a missing entry.
import sys

sys.setrecursionlimit(10000)
n = int(input())
wall = [input().split() + ["1"] for _ in range(n)] + [["1"] * (n + 1)]
memo = {}


# The cause begins.
def go(r, c, d):
    if r == c == n - 1:
        return 1
    if not memo.get((r, c, d)):
        right, down = wall[r][c + 1] == "0", wall[r + 1][c] == "0"
        paths = go(r, c + 1, 0) if right and d != 1 else 0
        paths += go(r + 1, c, 1) if down and d != 0 else 0
        paths += go(r + 1, c + 1, 2) if right and down and wall[r + 1][c + 1] == "0" else 0
        memo[r, c, d] = paths
    return memo[r, c, d]
# The cause ends.


print(0 if wall[n - 1][n - 1] == "1" else go(0, 1, 0))
