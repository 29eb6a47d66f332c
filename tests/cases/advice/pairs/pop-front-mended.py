# input: N; A[N]; N <= 100000; A <= 10^9
from collections import deque

n = int(input())
cards = deque(map(int, input().split()))
total = 0
while cards:
    total ^= cards.popleft()
print(total)
