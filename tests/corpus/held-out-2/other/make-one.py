# It finds the fewest steps from N to 1, where a step subtracts 1 or divides exactly by 2 or 3.
# Class: N
# Input: n 1000000
n = int(input())
steps = [0] * (n + 1)
# The cause begins.
for i in range(2, n + 1):
    steps[i] = steps[i - 1] + 1
    if i % 2 == 0:
        steps[i] = min(steps[i], steps[i // 2] + 1)
    if i % 3 == 0:
        steps[i] = min(steps[i], steps[i // 3] + 1)
# The cause ends.
print(steps[n])
