# Breadth-first search with an object for each node, and no visited set: it walks every path.
from collections import deque

RIGHT, DOWN, DIAGONAL = range(3)
n: int = int(input())
free: list[list[bool]] = [[cell == "0" for cell in input().split()] + [False] for _ in range(n)]
free.append([False] * (n + 1))

paths: int = 0
waiting: deque[tuple[int, int, int]] = deque([(0, 1, RIGHT)])
while waiting:
    r, c, direction = waiting.popleft()
    if r == c == n - 1:
        paths += 1
    if direction != DOWN and free[r][c + 1]:
        waiting.append((r, c + 1, RIGHT))
    if direction != RIGHT and free[r + 1][c]:
        waiting.append((r + 1, c, DOWN))
    if free[r][c + 1] and free[r + 1][c] and free[r + 1][c + 1]:
        waiting.append((r + 1, c + 1, DIAGONAL))
print(paths)
