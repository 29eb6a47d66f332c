# Class: N + M
# Input: N M; M lines: U V; N <= 100000; M <= 200000; U <= N; V <= N
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    graph[u].append(v)
    graph[v].append(u)

seen = [False] * (n + 1)
groups = 0
for start in range(1, n + 1):
    if seen[start]:
        continue
    groups += 1
    seen[start] = True
    queue = deque([start])
    # The cause begins.
    while queue:
        u = queue.popleft()
        for v in graph[u]:
            if not seen[v]:
                seen[v] = True
                queue.append(v)
    # The cause ends.
print(groups)
