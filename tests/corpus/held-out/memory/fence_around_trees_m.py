# Class: N
# Memory: 1
# Input: N; N lines: X Y; N <= 200000; |X| <= 10^6; |Y| <= 10^6

# Print the perimeter of the smallest axis-parallel fence around all the trees.
import sys
input = sys.stdin.readline

n = int(input())
left = bottom = 10 ** 9
right = top = -10 ** 9
for _ in range(n):
    x, y = map(int, input().split())
    left = min(left, x)
    right = max(right, x)
    bottom = min(bottom, y)
    top = max(top, y)
print(2 * (right - left + top - bottom))
