import numpy as np
n = int(input())
a = np.arange(n)
total = 0
for i in range(n):
    total += int((a ^ i).sum())
print(total)
