# Class: N Q
# Input: N Q; H[N]; Q lines: L R; N, Q <= 50000; H <= 10^6; 1 <= L <= R <= N
n, q = map(int, input().split())
heights = list(map(int, input().split()))
for _ in range(q):
    l, r = map(int, input().split())
    # The cause begins.
    tallest = max(heights[l - 1:r])
    # The cause ends.
    print(tallest)
