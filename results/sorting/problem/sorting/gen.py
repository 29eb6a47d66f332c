"""Prints one input: python3 gen.py random N SEED, or python3 gen.py sorted N"""

import random
import sys

family, n = sys.argv[1], int(sys.argv[2])
numbers = list(range(1, n + 1))
if family == "random":
    random.seed(int(sys.argv[3]))
    random.shuffle(numbers)
print(n)
print(" ".join(map(str, numbers)))
