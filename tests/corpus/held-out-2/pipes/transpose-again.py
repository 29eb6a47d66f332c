# It fills the table column by column, and transposes the whole board each time it needs a column.
# Class: N^3
MOD = 2**64
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def column(c):
    # The cause begins.
    return list(zip(*board))[c]
    # The cause ends.


right, down, slant = [1] + [0] * (n - 1), [0] * n, [0] * n
for c in range(2, n):
    before, here = column(c - 1), column(c)
    new_right, new_down, new_slant = [0] * n, [0] * n, [0] * n
    for r in range(n):
        if here[r]:
            continue
        new_right[r] = (right[r] + slant[r]) % MOD
        if r > 0:
            new_down[r] = (new_down[r - 1] + new_slant[r - 1]) % MOD
            if not here[r - 1] and not before[r]:
                new_slant[r] = (right[r - 1] + down[r - 1] + slant[r - 1]) % MOD
    right, down, slant = new_right, new_down, new_slant
print((right[-1] + down[-1] + slant[-1]) % MOD)
