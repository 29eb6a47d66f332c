# Class: N
# Memory: N
# Input: N; N lines: X; N <= 500000; X <= 10^9
seen = set()
for _ in range(int(input())):
    seen.add(int(input()))  # holds
print(len(seen))
