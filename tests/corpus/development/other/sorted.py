# Class: N log N
# Input: numbers 200000
# The logarithm is inside a built-in function.
n = int(input())
numbers = list(map(int, input().split()))
# The cause begins.
numbers.sort()
# The cause ends.
print(numbers[n // 2])
