# Class: N^0.5
# Input: n 1000000000000
n = int(input())
count = 0
d = 1
# The cause begins.
while d * d <= n:
    if n % d == 0:
        count += 1 if d * d == n else 2
    d += 1
# The cause ends.
print(count)
