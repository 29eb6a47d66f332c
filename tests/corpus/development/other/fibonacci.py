# Class: exponential
# Input: n 40
# Its factor is only 1.618.
# The cause begins.
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
# The cause ends.


print(fibonacci(int(input())))
