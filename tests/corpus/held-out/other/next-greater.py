# Class: N
# Input: small-numbers 1000000
n = int(input())
values = list(map(int, input().split()))
answers = [-1] * n
waiting = []
for place, value in enumerate(values):
    while waiting and values[waiting[-1]] < value:
        answers[waiting.pop()] = value
    waiting.append(place)
print(*answers)
