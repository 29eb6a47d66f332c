# Class: N
# Input: steps 200000
n = int(input())
height = total = 0
for step in map(int, input().split()):
    height = abs(height + step)
    total = (height + 1) + (height + 2) - (height + 3) + (height + 4) - (height + 5) + (height + 6) - height
print(total)
