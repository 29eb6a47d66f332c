# input: N; N lines: A B; N <= 100000; A, B <= 10^6
n = int(input())
points = [tuple(map(int, input().split())) for _ in range(n)]  # trap: input-in-loop
points.sort()
print(*points[n // 2])
