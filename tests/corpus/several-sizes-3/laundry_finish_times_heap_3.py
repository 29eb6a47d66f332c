# Class: N + M log N
# Input: N M; F[N]; T[M]; N, M <= 200000; F, T <= 10^9
# Washer i is free from time F[i]. Each of M loads takes the first free washer. Print when each load ends.
import heapq
import sys

data = sys.stdin.read().split()
n, m = int(data[0]), int(data[1])
free = [int(x) for x in data[2:2 + n]]
loads = [int(x) for x in data[2 + n:2 + n + m]]

heapq.heapify(free)
ends = []
for t in loads:
    # The cause begins.
    done = heapq.heappop(free) + t
    heapq.heappush(free, done)
    # The cause ends.
    ends.append(str(done))
sys.stdout.write("\n".join(ends) + "\n")
