# Class: N M + N Q
# Input: N M Q; N lines: A[M]; Q lines: C X; N, M <= 1000; Q <= 100000; A, X <= 1000; C <= M
# N students take M tests. For each question, sum the scores of test C with every score capped at X.
import sys

input = sys.stdin.readline


def solve():
    n, m, q = map(int, input().split())
    sheet = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(q):
        c, cap = map(int, input().split())
        # The cause begins.
        total = sum(min(row[c - 1], cap) for row in sheet)
        # The cause ends.
        print(total)


solve()
