# It finds a determinant modulo a prime by expanding along the first row.
# Class: factorial
# Input: matrix 12
MOD = 1_000_000_007


# The cause begins.
def determinant(rows):
    if len(rows) == 1:
        return rows[0][0]
    total, sign = 0, 1
    for j, value in enumerate(rows[0]):
        minor = [row[:j] + row[j + 1 :] for row in rows[1:]]
        total = (total + sign * value * determinant(minor)) % MOD
        sign = -sign
    return total
# The cause ends.


n = int(input())
print(determinant([list(map(int, input().split())) for _ in range(n)]))
