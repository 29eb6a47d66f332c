# Class: N^2 + Q
# Input: N Q; A[N]; Q lines: X; N <= 2000; Q <= 200000; A <= 100; X <= 200
import sys
input = sys.stdin.readline
n, q = map(int, input().split())
a = list(map(int, input().split()))
ways = [0] * 201
for i in range(n):
    # The cause begins.
    for j in range(i + 1, n):
        ways[a[i] + a[j]] += 1
    # The cause ends.
for _ in range(q):
    print(ways[int(input())])
