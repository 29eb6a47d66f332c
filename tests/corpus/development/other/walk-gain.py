# Class: N
# Input: steps 200000
n = int(input())
steps = list(map(int, input().split()))
height = lowest = gain = 0
for step in steps:
    height += step
    lowest = min(lowest, height)
    gain = max(gain, height - lowest)
print(gain)
