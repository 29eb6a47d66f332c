# Class: N^3 + M
# Input: N M; M lines: U V W; 2 <= N <= 100; M <= 100000; U, V <= N; W <= 100000
import sys
input = sys.stdin.readline
n, m = map(int, input().split())
INF = 10**9
d = [[INF] * n for _ in range(n)]
for _ in range(m):
    u, v, w = map(int, input().split())
    d[u - 1][v - 1] = min(d[u - 1][v - 1], w)
for k in range(n):
    for i in range(n):
        # The cause begins.
        for j in range(n):
            if d[i][k] + d[k][j] < d[i][j]:
                d[i][j] = d[i][k] + d[k][j]
        # The cause ends.
for row in d:
    print(*row)
