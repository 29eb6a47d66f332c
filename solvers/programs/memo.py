# Memoized recursion: the paths from a state to the goal, each state worked out once.
import sys

RIGHT, DOWN, DIAGONAL = range(3)
n: int = int(input())
free: list[list[bool]] = [[cell == "0" for cell in input().split()] + [False] for _ in range(n)]
free.append([False] * (n + 1))
sys.setrecursionlimit(2 * n + 100)
memo: list[list[list[int]]] = [[[-1] * 3 for _ in range(n)] for _ in range(n)]


def paths(r: int, c: int, direction: int) -> int:
    if r == c == n - 1:
        return 1
    if memo[r][c][direction] < 0:
        total = 0
        if direction != DOWN and free[r][c + 1]:
            total += paths(r, c + 1, RIGHT)
        if direction != RIGHT and free[r + 1][c]:
            total += paths(r + 1, c, DOWN)
        if free[r][c + 1] and free[r + 1][c] and free[r + 1][c + 1]:
            total += paths(r + 1, c + 1, DIAGONAL)
        memo[r][c][direction] = total
    return memo[r][c][direction]


print(paths(0, 1, RIGHT))
