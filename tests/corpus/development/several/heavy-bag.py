# Class: N K
# Input: N K; N lines: W V; N <= 100; K <= 100000; W <= 100000; V <= 1000
import sys
input = sys.stdin.readline
n, k = map(int, input().split())
dp = [0] * (k + 1)
for _ in range(n):
    w, v = map(int, input().split())
    # The cause begins.
    for j in range(k, w - 1, -1):
        if dp[j - w] + v > dp[j]:
            dp[j] = dp[j - w] + v
    # The cause ends.
print(dp[k])
