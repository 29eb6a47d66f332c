import functools


@functools.cache
def count(n):
    if n == 0:
        return 0
    return 1 + count(n + 1)


print(count(int(input())))
