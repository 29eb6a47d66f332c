# input: N; A[N]; N <= 100000; A <= 10^9
n = int(input())
cards = list(map(int, input().split()))
total = 0
while cards:
    total ^= cards.pop(0)  # trap: pop-front
print(total)
