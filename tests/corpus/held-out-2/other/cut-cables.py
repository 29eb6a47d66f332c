# It finds the greatest length of which the cables yield 2N pieces, by binary search on the length.
# Class: N log N
# Input: small-numbers 200000
n = int(input())
cables = list(map(int, input().split()))
low, high = 1, max(cables)
while low <= high:
    length = (low + high) // 2
    pieces = 0
    # The cause begins.
    for cable in cables:
        pieces += cable // length
    # The cause ends.
    if pieces >= 2 * n:
        low = length + 1
    else:
        high = length - 1
print(high)
