# Class: N K
# Input: N K; N lines: W V; N <= 100; K <= 100000; W <= 3; V <= 1000
n, k = map(int, input().split())
best = [0] * (k + 1)
for _ in range(n):
    weight, value = map(int, input().split())
    # The cause begins.
    for room in range(k, weight - 1, -1):
        best[room] = max(best[room], best[room - weight] + value)
    # The cause ends.
print(best[k])
