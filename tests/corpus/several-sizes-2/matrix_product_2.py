# Class: N M K
# Input: N M K; N lines: A[M]; M lines: B[K]; N, M, K <= 200; A, B <= 100
n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
b = [list(map(int, input().split())) for _ in range(m)]
for i in range(n):
    row = []
    for j in range(k):
        s = 0
        # The cause begins.
        for t in range(m):
            s += a[i][t] * b[t][j]
        # The cause ends.
        row.append(s)
    print(*row)
