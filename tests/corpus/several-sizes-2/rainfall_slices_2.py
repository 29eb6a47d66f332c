# Class: N Q
# Input: N Q; A[N]; Q lines: L R; N, Q <= 50000; A <= 1000; 1 <= L <= R <= N
n, q = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(q):
    l, r = map(int, input().split())
    # The cause begins.
    total = sum(a[l - 1:r])
    # The cause ends.
    print(total)
