# Class: N + M + K
# Input: N M K; A[N]; B[M]; C[K]; N, M, K <= 200000; A, B, C <= 10^6
from collections import Counter

n, m, k = map(int, input().split())
first = Counter(map(int, input().split()))
second = Counter(map(int, input().split()))
triples = 0
for x in map(int, input().split()):
    triples += first.get(x, 0) * second.get(x, 0)
print(triples)
