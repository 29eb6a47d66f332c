# Class: N K
# Input: N K; P[N]; N <= 200; 100 <= K <= 50000; P <= 20
# Count the ways to spend exactly K on N kinds of sweets, each in unlimited supply.
MOD = 998244353


def count_ways(prices, budget):
    ways = [0] * (budget + 1)
    ways[0] = 1
    for p in prices:
        # The cause begins.
        for total in range(p, budget + 1):
            ways[total] = (ways[total] + ways[total - p]) % MOD
        # The cause ends.
    return ways[budget]


def main():
    _, k = map(int, input().split())
    prices = [int(x) for x in input().split()]
    print(count_ways(prices, k))


if __name__ == "__main__":
    main()
