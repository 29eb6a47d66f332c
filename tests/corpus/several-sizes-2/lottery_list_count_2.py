# Class: N M
# Input: N; A[N]; M; B[M]; N, M <= 50000; A, B <= 10^6
n = int(input())
tickets = list(map(int, input().split()))
m = int(input())
drawn = list(map(int, input().split()))
result = []
for x in drawn:
    # The cause begins.
    result.append(tickets.count(x))
    # The cause ends.
print(*result)
