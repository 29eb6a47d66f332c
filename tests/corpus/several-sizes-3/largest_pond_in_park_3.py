# Class: N M
# Input: N M; N lines: G[M]; N, M <= 1000; G: letters .#
# Print the number of ponds (joined cells of #) and the area of the largest.
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
park = [sys.stdin.readline().strip() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def bfs(sx, sy):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    area = 0
    while queue:
        x, y = queue.popleft()
        area += 1
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < m and park[nx][ny] == '#' and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))
    return area


areas = []
for i in range(n):
    for j in range(m):
        if park[i][j] == '#' and not visited[i][j]:
            areas.append(bfs(i, j))
print(len(areas), max(areas, default=0))
