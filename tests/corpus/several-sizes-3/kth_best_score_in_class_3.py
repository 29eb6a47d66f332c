# Class: N M log M + Q
# Input: N M Q; N lines: A[M]; Q lines: C K; N, M <= 1000; Q <= 200000; A <= 10^9; C <= N; K <= M
# N classes have M scores each. Print the K-th best score of class C for each question.
import sys


def main():
    read = sys.stdin.buffer.readline
    n, m, q = map(int, read().split())
    classes = []
    for _ in range(n):
        scores = list(map(int, read().split()))
        # The cause begins.
        scores.sort(reverse=True)
        # The cause ends.
        classes.append(scores)
    out = []
    for _ in range(q):
        c, k = map(int, read().split())
        out.append(classes[c - 1][k - 1])
    print("\n".join(map(str, out)))


main()
