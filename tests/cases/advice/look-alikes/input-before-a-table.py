# input: N; N lines: A B; N <= 2000; A, B <= 10^6
n = int(input())
jobs = []
for _ in range(n):
    jobs.append(tuple(map(int, input().split())))
best = [1] * n
for i in range(n):
    for j in range(i):
        if jobs[j][1] < jobs[i][0] and best[j] >= best[i]:
            best[i] = best[j] + 1
print(max(best))
