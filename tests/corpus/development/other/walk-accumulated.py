# Class: N
# Input: steps 200000
from itertools import accumulate

n = int(input())
sums = list(accumulate(map(int, input().split())))
print(max(sums), min(sums))
