# Class: exponential
# A search with its own stack.
n = int(input())
wall = [list(map(int, input().split())) + [1] for _ in range(n)] + [[1] * (n + 1)]
stack = [(0, 1, 0)]
paths = 0
# The cause begins.
while stack:
    r, c, d = stack.pop()
    if r == c == n - 1:
        paths += 1
    if d != 1 and not wall[r][c + 1]:
        stack.append((r, c + 1, 0))
    if d != 0 and not wall[r + 1][c]:
        stack.append((r + 1, c, 1))
    if not (wall[r][c + 1] or wall[r + 1][c] or wall[r + 1][c + 1]):
        stack.append((r + 1, c + 1, 2))
# The cause ends.
print(paths)
