# Class: N S
# Input: N S; C[N]; N <= 100; S <= 50000; C <= 500
n, s = map(int, input().split())
coins = list(map(int, input().split()))
INF = 10 ** 9
dp = [0] + [INF] * s
for amount in range(1, s + 1):
    # The cause begins.
    for c in coins:
        if c <= amount and dp[amount - c] + 1 < dp[amount]:
            dp[amount] = dp[amount - c] + 1
    # The cause ends.
print(dp[s] if dp[s] < INF else -1)
