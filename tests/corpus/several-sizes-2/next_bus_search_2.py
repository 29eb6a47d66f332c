# Class: N + M log N
# Input: N M; A[N]; M lines: X; N, M <= 100000; A, X <= 10^9; A: sorted
import sys


def first_at_least(a, x):
    lo, hi = 0, len(a)
    # The cause begins.
    while lo < hi:
        mid = (lo + hi) // 2
        if a[mid] < x:
            lo = mid + 1
        else:
            hi = mid
    # The cause ends.
    return lo


n, m = map(int, sys.stdin.readline().split())
a = list(map(int, sys.stdin.readline().split()))
for _ in range(m):
    x = int(sys.stdin.readline())
    i = first_at_least(a, x)
    print(a[i] - x if i < n else -1)
