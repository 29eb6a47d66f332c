# Class: N log N
# Input: small-numbers 200000
# It counts the pairs that are in order.
n = int(input())
tree = [0] * (n + 1)
pairs = 0
for value in map(int, input().split()):
    place = value
    # The cause begins.
    while place > 0:
        pairs += tree[place]
        place &= place - 1
    while value <= n:
        tree[value] += 1
        value += value & -value
    # The cause ends.
print(pairs)
