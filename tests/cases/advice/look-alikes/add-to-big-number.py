# input: N; N <= 30000
n = int(input())
total = 1
for i in range(n):
    total += total + i
print(total % 1000000007)
