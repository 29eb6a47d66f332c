"""python3 check.py INPUT OUTPUT ANSWER exits with 0 if the output is right, and with 1 if it is wrong."""

import sys
from pathlib import Path


def numbers_in(path: str) -> list[int]:
    return [int(word) for word in Path(path).read_text().split()]


n, capacity, *weights = numbers_in(sys.argv[1])
count, *places = numbers_in(sys.argv[2])
best_places = numbers_in(sys.argv[3])[1:]

if count != len(places) or count != len(set(places)) or not all(1 <= place <= n for place in places):
    sys.exit("this is not a list of different places")
total = sum(weights[place - 1] for place in places)
best = sum(weights[place - 1] for place in best_places)
if total != best:
    sys.exit(f"the sum is {total}, but the best one is {best}")
