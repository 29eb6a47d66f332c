# It fills the usual table, but takes each token by slicing it off the front of the whole input.
# Class: N^4
import sys

MOD = 2**64
tokens = sys.stdin.read().split()


def next_int():
    global tokens
    # The cause begins.
    first, tokens = tokens[0], tokens[1:]
    # The cause ends.
    return int(first)


n = next_int()
board = [[next_int() for _ in range(n)] for _ in range(n)]
dp = [[[0, 0, 0] for _ in range(n)] for _ in range(n)]
dp[0][1][0] = 1
for i in range(n):
    for j in range(2, n):
        if board[i][j]:
            continue
        dp[i][j][0] = (dp[i][j - 1][0] + dp[i][j - 1][2]) % MOD
        if i > 0:
            dp[i][j][1] = (dp[i - 1][j][1] + dp[i - 1][j][2]) % MOD
            if not board[i - 1][j] and not board[i][j - 1]:
                dp[i][j][2] = sum(dp[i - 1][j - 1]) % MOD
print(sum(dp[-1][-1]) % MOD)
