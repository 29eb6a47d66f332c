# Class: N M
# Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
n, m = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(m):
    l, r = map(int, input().split())
    # The cause begins.
    print(max(a[l - 1:r]))
    # The cause ends.
