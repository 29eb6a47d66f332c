import sys

n, m = map(int, input().split())
a = list(map(int, input().split()))
for line in sys.stdin:
    l, r = map(int, line.split())
    print(max(a[l - 1 : r]))
