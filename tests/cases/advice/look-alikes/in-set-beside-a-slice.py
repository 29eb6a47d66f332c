# input: N; A[N]; N <= 4000; A <= 10^9
n = int(input())
values = list(map(int, input().split()))
seen = set()
total = 0
for i, x in enumerate(values):
    total += 0 if x in seen else sum(values[:i])
    seen.add(x)
print(total)
