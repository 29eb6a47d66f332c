# It sweeps the anti-diagonals in order, with a Counter of the states reached on each.
# Class: N^2
from collections import Counter

MOD = 2**64
n = int(input())
free = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}
waves = [Counter() for _ in range(2 * n - 1)]
waves[1][0, 1, "right"] = 1
for k in range(1, 2 * n - 2):
    for (r, c, heading), ways in waves[k].items():
        ways %= MOD
        can_right, can_down = (r, c + 1) in free, (r + 1, c) in free
        if can_right and heading != "down":
            waves[k + 1][r, c + 1, "right"] += ways
        if can_down and heading != "right":
            waves[k + 1][r + 1, c, "down"] += ways
        if can_right and can_down and (r + 1, c + 1) in free:
            waves[k + 2][r + 1, c + 1, "slant"] += ways
print(sum(waves[-1].values()) % MOD)
