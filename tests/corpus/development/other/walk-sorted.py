# Class: N log N
# Input: steps 200000
from itertools import accumulate

n = int(input())
heights = list(accumulate(map(int, input().split())))
# The cause begins.
heights.sort()
# The cause ends.
print(heights[n // 2])
