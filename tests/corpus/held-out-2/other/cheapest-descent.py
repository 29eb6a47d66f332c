# It finds the cheapest way from the matrix's top row to its bottom row, moving one column at most a step.
# Class: N^2
# Input: matrix 1000
n = int(input())
best = [0] * n
for _ in range(n):
    row = list(map(int, input().split()))
    best = [row[j] + min(best[max(j - 1, 0) : j + 2]) for j in range(n)]
print(min(best))
