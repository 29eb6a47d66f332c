# Class: N
# Input: steps 200000
# The largest sum of neighbours, and the lowest running sum. Its indices and sums pass 256 as N grows.
import sys


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    best = current = 0
    for i in range(n):
        x = int(data[i + 1])
        current = max(x, current + x)
        best = max(best, current)
    lowest = total = 0
    for i in range(n):
        total += int(data[i + 1])
        lowest = min(lowest, total)
    print(best, lowest)


main()
