# Class: N + M log N
# Input: N M; A[N]; X[M]; N, M <= 100000; A <= 10^9; X <= 10^9; A: sorted
def first_not_less(a, x):
    lo, hi = 0, len(a)
    # The cause begins.
    while lo < hi:
        mid = (lo + hi) // 2
        if a[mid] < x:
            lo = mid + 1
        else:
            hi = mid
    # The cause ends.
    return lo


def main():
    n, m = map(int, input().split())
    a = list(map(int, input().split()))
    for x in map(int, input().split()):
        print(first_not_less(a, x) + 1)


main()
