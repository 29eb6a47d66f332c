# Class: N M + Q
# Input: N M Q; N lines: G[M]; Q lines: A B C D; N, M <= 1000; Q <= 100000; G: letters .#; 1 <= A <= C <= N; 1 <= B <= D <= M
import sys


def main():
    read = sys.stdin.readline
    n, m, q = map(int, read().split())
    p = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        row = read().strip()
        # The cause begins.
        for j in range(1, m + 1):
            tree = 1 if row[j - 1] == "#" else 0
            p[i][j] = p[i - 1][j] + p[i][j - 1] - p[i - 1][j - 1] + tree
        # The cause ends.
    out = []
    for _ in range(q):
        a, b, c, d = map(int, read().split())
        out.append(p[c][d] - p[a - 1][d] - p[c][b - 1] + p[a - 1][b - 1])
    print("\n".join(map(str, out)))


if __name__ == "__main__":
    main()
