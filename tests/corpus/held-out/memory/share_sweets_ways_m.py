# Class: N K
# Memory: N K
# Input: N K; N, K <= 600

# Count the ways to share N equal sweets among K children, some of whom may get none.
import sys
sys.setrecursionlimit(10 ** 5)
MOD = 998244353
memo = {}


def ways(n, k):
    if n == 0 or k == 1:
        return 1
    if (n, k) in memo:
        return memo[(n, k)]
    # The cause begins.
    memo[(n, k)] = (ways(n - 1, k) + ways(n, k - 1)) % MOD  # holds
    # The cause ends.
    return memo[(n, k)]


N, K = map(int, input().split())
print(ways(N, K))
