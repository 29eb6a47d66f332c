# Class: N + M log N
# Input: N M; A[N]; N, M <= 200000; A <= 10^9
# Each of M coupons takes 1 off the price of the most expensive item.
import heapq

n, m = map(int, input().split())
heap = [-int(x) for x in input().split()]
heapq.heapify(heap)
for _ in range(m):
    # The cause begins.
    price = -heapq.heappop(heap)
    heapq.heappush(heap, -max(price - 1, 0))
    # The cause ends.
print(max(0, -heap[0]), -sum(heap))
