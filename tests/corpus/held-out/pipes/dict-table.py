# Class: N^2
# Its table is a dictionary, which grows as it goes.
import sys
from collections import defaultdict

n, *cells = map(int, sys.stdin.read().split())
free = {divmod(place, n) for place, cell in enumerate(cells) if cell == 0}
ways = defaultdict(int)
ways[0, 1, "across"] = 1
for r in range(n):
    for c in range(2, n):
        if (r, c) in free:
            ways[r, c, "across"] = ways[r, c - 1, "across"] + ways[r, c - 1, "slant"]
            ways[r, c, "down"] = ways[r - 1, c, "down"] + ways[r - 1, c, "slant"]
            if (r - 1, c) in free and (r, c - 1) in free:
                ways[r, c, "slant"] = sum(ways[r - 1, c - 1, way] for way in ("across", "down", "slant"))
print(sum(ways[n - 1, n - 1, way] for way in ("across", "down", "slant")))
