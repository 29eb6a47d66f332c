# The table: ways[r][c][d] counts the paths that end on that cell, pointing right, down or diagonally.
RIGHT, DOWN, DIAGONAL = range(3)
n: int = int(input())
free: list[list[bool]] = [[cell == "0" for cell in input().split()] + [False] for _ in range(n)]
free.append([False] * (n + 1))

ways: list[list[list[int]]] = [[[0, 0, 0] for _ in range(n)] for _ in range(n)]
ways[0][1][RIGHT] = 1
for r in range(n):
    for c in range(2, n):
        if free[r][c]:
            ways[r][c][RIGHT] = ways[r][c - 1][RIGHT] + ways[r][c - 1][DIAGONAL]
            if r > 0:
                ways[r][c][DOWN] = ways[r - 1][c][DOWN] + ways[r - 1][c][DIAGONAL]
                if free[r - 1][c] and free[r][c - 1]:
                    ways[r][c][DIAGONAL] = sum(ways[r - 1][c - 1])
print(sum(ways[n - 1][n - 1]))
