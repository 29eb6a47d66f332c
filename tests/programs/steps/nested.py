# A comment gives how often its line runs at N=16.
from functools import lru_cache


@lru_cache(None)
def down(n):
    return 0 if n == 0 else n + down(n - 1)  # runs 17


def upto(n):
    yield from range(n)
    if n > 16:
        yield from upto(0)


n = int(input())
total = down(n) + down(n)
for i in upto(n):  # runs 17
    for j in range(n):  # runs 272
        total += max(i,  # runs 256
                     j)
    row = [i * j for j in range(n)]  # runs 256
    print(total, flush=True)  # system 16
