# Class: N + M
# Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
import sys
read = sys.stdin.readline
n, m = map(int, read().split())
total = [0]
for value in map(int, read().split()):
    total.append(total[-1] + value)
for _ in range(m):
    l, r = map(int, read().split())
    print(total[r] - total[l - 1])
