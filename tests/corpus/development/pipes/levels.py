# Class: exponential
from copy import deepcopy

n = int(input())
free = [[c == "0" for c in input().split()] + [False] for _ in range(n)] + [[False] * (n + 1)]
level, paths = [[0, 1, "right"]], 0
while level:
    following = []
    for r, c, way in level:
        paths += r == c == n - 1
        if way != "down" and free[r][c + 1]:
            following.append([r, c + 1, "right"])
        if way != "right" and free[r + 1][c]:
            following.append([r + 1, c, "down"])
        if free[r][c + 1] and free[r + 1][c] and free[r + 1][c + 1]:
            following.append([r + 1, c + 1, "slant"])
    # The cause begins.
    level = deepcopy(following)
    # The cause ends.
print(paths)
