"""Prints one input: python3 gen.py random|sorted N SEED"""

import random
import sys

family, n, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
numbers = list(range(1, n + 1))
if family == "random":
    random.seed(seed)
    random.shuffle(numbers)
print(n)
print(" ".join(map(str, numbers)))
