# Class: N^2
# Memory: N
# Input: N; N <= 3000

# Count the ways to split N guests into non-empty groups, by Bell's triangle.
MOD = 10 ** 9 + 7


def main():
    n = int(input())
    row = [1]
    for _ in range(n - 1):
        nxt = [row[-1]]
        # The cause begins.
        for x in row:
            nxt.append((nxt[-1] + x) % MOD)  # holds
        # The cause ends.
        row = nxt
    print(row[-1])


if __name__ == "__main__":
    main()
