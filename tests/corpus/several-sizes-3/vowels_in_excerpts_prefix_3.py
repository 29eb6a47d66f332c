# Class: N + Q
# Input: N Q; S[N]; Q lines: L R; N, Q <= 200000; S: letters a-z; 1 <= L <= R <= N
# Count the vowels in each excerpt of a text.
import sys
from itertools import accumulate

input = sys.stdin.readline

N, Q = map(int, input().split())
S = input().rstrip()
acc = [0] + list(accumulate(1 if c in "aeiou" else 0 for c in S))
for _ in range(Q):
    l, r = map(int, input().split())
    print(acc[r] - acc[l - 1])
