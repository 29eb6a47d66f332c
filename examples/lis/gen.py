"""Prints one input: python3 gen.py random|sorted N SEED"""

import random
import sys

family, n, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
random.seed(seed)
numbers = random.choices(range(1, 5 * n + 1), k=n)
if family == "sorted":
    numbers.sort()
print(n)
print(" ".join(map(str, numbers)))
