# Depth-first search: it walks every path.
RIGHT, DOWN, DIAGONAL = range(3)
n: int = int(input())
free: list[list[bool]] = [[cell == "0" for cell in input().split()] + [False] for _ in range(n)]
free.append([False] * (n + 1))


def walk(r: int, c: int, direction: int) -> int:
    if r == c == n - 1:
        return 1
    total = 0
    if direction != DOWN and free[r][c + 1]:
        total += walk(r, c + 1, RIGHT)
    if direction != RIGHT and free[r + 1][c]:
        total += walk(r + 1, c, DOWN)
    if free[r][c + 1] and free[r + 1][c] and free[r + 1][c + 1]:
        total += walk(r + 1, c + 1, DIAGONAL)
    return total


print(walk(0, 1, RIGHT))
