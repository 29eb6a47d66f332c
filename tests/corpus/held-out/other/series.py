# Class: 1
# Input: n 1000000000
# It gives the last digits of the sum of the squares up to N.
n = int(input())
print(n * (n + 1) * (2 * n + 1) // 6 % 1000)
