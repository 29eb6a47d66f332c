# Class: N^4
# It looks for each cell in a list of the free cells.
n = int(input())
rows = [input().split() for _ in range(n)]
free = [r * 100 + c for r in range(n) for c in range(n) if rows[r][c] == "0"]
ways = [[[0, 0, 0] for _ in range(n)] for _ in range(n)]
ways[0][1][0] = 1
for r in range(n):
    for c in range(2, n):
        # The cause begins.
        if r * 100 + c not in free:
            # The cause ends.
            continue
        ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2]
        if r > 0:
            ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2]
            if rows[r - 1][c] == rows[r][c - 1] == "0":
                ways[r][c][2] = sum(ways[r - 1][c - 1])
print(sum(ways[-1][-1]))
