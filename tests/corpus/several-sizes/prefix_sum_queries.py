# Class: N + M
# Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
a = list(map(int, input().split()))
pre = [0] * (n + 1)
for i in range(n):
    pre[i + 1] = pre[i] + a[i]
# The cause begins.
for _ in range(m):
    l, r = map(int, input().split())
    print(pre[r] - pre[l - 1])
# The cause ends.
