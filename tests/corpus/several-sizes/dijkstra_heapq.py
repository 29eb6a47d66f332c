# Class: M log M | N + M log M
# Input: N M; M lines: U V W; 2 <= N <= 50000; M <= 200000; W <= 10^6; U V: connected
import heapq
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))

dist = [-1] * (n + 1)
heap = [(0, 1)]
# The cause begins.
while heap:
    d, u = heapq.heappop(heap)
    if dist[u] != -1:
        continue
    dist[u] = d
    for v, w in adj[u]:
        if dist[v] == -1:
            heapq.heappush(heap, (d + w, v))
# The cause ends.
print(*dist[1:])
