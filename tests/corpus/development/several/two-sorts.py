# Class: N log N + M log M
# Input: N M; A[N]; B[M]; N, M <= 200000; A, B <= 10^9
n, m = map(int, input().split())
# The cause begins.
a = sorted(map(int, input().split()))
b = sorted(map(int, input().split()))
# The cause ends.
i = j = c = 0
while i < n and j < m:
    if a[i] <= b[j]:
        c += 1
        i += 1
    j += 1
print(c)
