# Class: N M log M
# Input: N M; N lines: A[M]; N <= 500; M <= 2000; A <= 10^9
n, m = map(int, input().split())
medians = []
for _ in range(n):
    row = list(map(int, input().split()))
    # The cause begins.
    row.sort()
    # The cause ends.
    medians.append(row[m // 2])
print(max(medians))
