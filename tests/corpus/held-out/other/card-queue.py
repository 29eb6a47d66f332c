# Class: N^2
# Input: n 500000
# It uses a list as a queue.
cards = list(range(1, int(input()) + 1))
while len(cards) > 1:
    # The cause begins.
    cards.pop(0)
    top = cards.pop(0)
    # The cause ends.
    cards.append(top)
print(cards[0])
