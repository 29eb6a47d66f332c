# MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal.
MODE = 0

n = int(input())
free = [[cell == "0" for cell in input().split()] + [False] for _ in range(n)] + [[False] * (n + 1)]
free[n - 1][n - 1] |= MODE == 3


def search(r, c, direction):
    if r == c == n - 1:
        return 1
    paths = 0
    if direction != 1 and free[r][c + 1]:
        paths += search(r, c + 1, 0)
    if direction != 0 and free[r + 1][c]:
        paths += search(r + 1, c, 1)
    if free[r][c + 1] and free[r + 1][c] and free[r + 1][c + 1]:
        paths += search(r + 1, c + 1, 2)
    return paths


def table():
    above = [(0, 0, 0)] * n
    for r in range(n):
        row = [(0, 0, 0)] * n
        row[1] = (int(r == 0), 0, 0)
        for c in range(2, n):
            if free[r][c]:
                diagonal = sum(above[c - 1]) if free[r - 1][c] and free[r][c - 1] else 0
                row[c] = (row[c - 1][0] + row[c - 1][2], above[c][1] + above[c][2], diagonal)
        above = row
    return sum(above[-1])


answer = search(0, 1, 0) if MODE == 2 else table()
print(answer % 2**32 if MODE == 1 else answer)
