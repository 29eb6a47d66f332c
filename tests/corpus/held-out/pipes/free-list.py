# Class: N^4
# It looks each cell up in a list of the free cells.
n = int(input())
free = [r * 100 + c for r in range(1, n + 1) for c, cell in enumerate(input().split(), 1) if cell == "0"]


def is_free(r, c):
    # The cause begins.
    return r * 100 + c in free
    # The cause ends.


ways = [[(0, 0, 0)] * (n + 1) for _ in range(n + 1)]
ways[1][2] = (1, 0, 0)
for r in range(1, n + 1):
    for c in range(3, n + 1):
        if is_free(r, c):
            left, above = ways[r][c - 1], ways[r - 1][c]
            slant = sum(ways[r - 1][c - 1]) if is_free(r - 1, c) and is_free(r, c - 1) else 0
            ways[r][c] = (left[0] + left[2], above[1] + above[2], slant)
print(sum(ways[n][n]))
