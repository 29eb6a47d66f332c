# Class: log N
# Input: n 1000000000000000000
# The integer square root, by bisection.
n = int(input())
low, high = 0, n
# The cause begins.
while low < high:
    middle = (low + high + 1) // 2
    if middle * middle <= n:
        low = middle
    else:
        high = middle - 1
# The cause ends.
print(low)
