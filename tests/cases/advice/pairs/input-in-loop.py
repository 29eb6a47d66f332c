# input: N; N lines: A B; N <= 400000; A, B <= 10^6
n = int(input())
total = 0
for _ in range(n):
    a, b = map(int, input().split())  # trap: input-in-loop
    total += a * b
print(total)
