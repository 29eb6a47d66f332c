# Class: N M
# Memory: M
# Input: N M; N lines: G[M]; N, M <= 2000; G: letters .........#; G: ends .

# Count the walks from the top left to the bottom right that go right or down and avoid the trees.
import sys


def solve():
    h, w = map(int, sys.stdin.readline().split())
    dp = [0] * w
    dp[0] = 1
    for _ in range(h):
        row = sys.stdin.readline()
        for j in range(w):
            if row[j] == '#':
                dp[j] = 0
            elif j:
                dp[j] = (dp[j] + dp[j - 1]) % 1000000007  # holds
    print(dp[-1])


solve()
