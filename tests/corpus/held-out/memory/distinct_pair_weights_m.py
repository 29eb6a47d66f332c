# Class: N^2
# Memory: N^2
# Input: N; A[N]; N <= 1500; A <= 10^9

# Count the different totals that two of the N weights can make.
n = int(input())
a = list(map(int, input().split()))
seen = set()
for i in range(n):
    # The cause begins.
    for j in range(i + 1, n):
        seen.add(a[i] + a[j])  # holds
    # The cause ends.
print(len(seen))
