# Class: N log N + M
# Input: N M; M lines: U V W; 2 <= N <= 20000; M <= 300000; W <= 1000; U V: connected
import sys, heapq
input = sys.stdin.readline
n, m = map(int, input().split())
g = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    g[u].append((v, w))
    g[v].append((u, w))
d = [10**18] * (n + 1)
d[1] = 0
h = [(0, 1)]
while h:
    c, u = heapq.heappop(h)
    if c > d[u]:
        continue
    for v, w in g[u]:
        if c + w < d[v]:
            d[v] = c + w
            heapq.heappush(h, (c + w, v))
print(max(d[1:]))
