# input: N; A[N]; N <= 6000; A <= 10^9
n = int(input())
cards = sorted(map(int, input().split()))
found = [1 if x + 1 in cards else 0 for x in cards]  # trap: in-list
print(sum(found))
