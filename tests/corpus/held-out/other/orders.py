# Class: factorial
# Input: numbers 12
# It finds the order of the numbers with the largest sum of differences.
from itertools import permutations

n = int(input())
best = 0
# The cause begins.
for order in permutations(map(int, input().split())):
    best = max(best, sum(abs(a - b) for a, b in zip(order, order[1:])))
# The cause ends.
print(best)
