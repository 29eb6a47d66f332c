# Class: N
# Memory: 1
# Input: N; N lines: X; N <= 500000; X <= 10^9
import sys

total = 0
for _ in range(int(sys.stdin.readline())):
    total += int(sys.stdin.readline())
    print(total)
