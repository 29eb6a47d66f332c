# Class: N M
# Memory: M
# Input: N M; N lines: A[M]; N <= 100; M <= 1000; A <= 1000
n, m = map(int, input().split())
best = [0] * m
for _ in range(n):
    row = list(map(int, input().split()))  # holds
    best[0] += row[0]
    for j in range(1, m):
        best[j] = max(best[j], best[j - 1]) + row[j]
print(best[-1])
