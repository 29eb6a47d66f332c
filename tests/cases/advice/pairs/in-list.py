# input: N; A[N]; N <= 10000; A <= 10^9
n = int(input())
seen = []
for x in map(int, input().split()):
    if x not in seen:  # trap: in-list
        seen.append(x)
print(len(seen))
