"""Prints one input: python3 gen.py N SEED"""

import random
import sys

n, seed = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
print(n, 25 * n)
print(*random.choices(range(1, 101), k=n))
