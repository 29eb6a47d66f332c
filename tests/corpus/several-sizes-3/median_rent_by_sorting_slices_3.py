# Class: N Q log N
# Input: N Q; A[N]; Q lines: L R; N, Q <= 50000; A <= 10^9; 1 <= L <= R <= N
# Print the lower median of the rents of houses L to R for each question.
N, Q = map(int, input().split())
rent = list(map(int, input().split()))
for i in range(Q):
    L, R = map(int, input().split())
    # The cause begins.
    part = sorted(rent[L - 1:R])
    # The cause ends.
    print(part[(R - L) // 2])
