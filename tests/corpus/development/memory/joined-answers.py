# Class: N + M
# Memory: N + M
# Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; L <= R <= N
import sys
from itertools import accumulate

n, m = map(int, sys.stdin.readline().split())
sums = [0, *accumulate(map(int, sys.stdin.readline().split()))]  # holds
answers = []
for _ in range(m):
    left, right = map(int, sys.stdin.readline().split())
    answers.append(sums[right] - sums[left - 1])
print("\n".join(map(str, answers)))  # holds
