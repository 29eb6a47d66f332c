# Class: N + Q
# Memory: N
# Input: N Q; Q lines: P X; N, Q <= 300000; P <= N; X <= 100

# Each delivery sets shelf P to X jars. After each one, print the jars on all N shelves, which start with one each.
from sys import stdin, stdout

N, Q = map(int, stdin.readline().split())
# The cause begins.
shelf = [1] * (N + 1)  # holds
# The cause ends.
total = N
for _ in range(Q):
    p, x = map(int, stdin.readline().split())
    total += x - shelf[p]
    shelf[p] = x
    stdout.write(str(total) + "\n")
