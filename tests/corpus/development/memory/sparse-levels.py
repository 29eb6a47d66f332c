# Class: N log N
# Memory: N log N
# Input: N; A[N]; N <= 200000; A <= 10^9
n = int(input())
levels = [list(map(int, input().split()))]
width = 1
while 2 * width <= n:
    last = levels[-1]
    levels.append([min(last[i], last[i + width]) for i in range(n - 2 * width + 1)])  # holds
    width *= 2
print(levels[-1][0])
