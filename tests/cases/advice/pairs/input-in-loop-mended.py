# input: N; N lines: A B; N <= 400000; A, B <= 10^6
import sys

input = sys.stdin.readline
n = int(input())
total = 0
for _ in range(n):
    a, b = map(int, input().split())
    total += a * b
print(total)
