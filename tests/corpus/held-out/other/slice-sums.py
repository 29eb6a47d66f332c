# Class: N^3
# Input: small-numbers 2000
# It counts the stretches whose sum is a multiple of 7, and adds each up from its start.
n = int(input())
values = list(map(int, input().split()))
count = 0
for first in range(n):
    for end in range(first + 1, n + 1):
        # The cause begins.
        total = sum(values[first:end])
        # The cause ends.
        count += total % 7 == 0
print(count)
