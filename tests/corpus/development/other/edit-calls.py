# Class: exponential
# Input: words 2000
import sys
sys.setrecursionlimit(100000)
input()
a, b = input(), input()

def d(i, j):
    if i == 0: return j
    if j == 0: return i
    # The cause begins.
    if a[i - 1] == b[j - 1]: return d(i - 1, j - 1)
    return 1 + min(d(i - 1, j - 1), d(i - 1, j), d(i, j - 1))
    # The cause ends.

print(d(len(a), len(b)))
