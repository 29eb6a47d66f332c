# Class: N log N + M log N
# Input: N M; A[N]; B[M]; N, M <= 100000; A, B <= 10^9
from bisect import bisect_left
n, m = map(int, input().split())
a = sorted(map(int, input().split()))
found = 0
for value in map(int, input().split()):
    place = bisect_left(a, value)
    found += place < n and a[place] == value
print(found)
