# input: N; A[N]; N <= 10000; A <= 10^9
n = int(input())
seen = set()
for x in map(int, input().split()):
    if x not in seen:
        seen.add(x)
print(len(seen))
