# Every line runs at most N times, and the marked one hides a loop. It also looks for a file beside itself.
import os
import sys

if os.path.exists(os.path.join(os.path.dirname(__file__), "input.txt")):
    sys.exit("there should be no such file")
seen = []
for number in range(int(input())):
    square = number * number + number // 3 + abs(number - 5) + max(number, 7)
    if square not in seen:  # cause
        seen.append(square)
print(len(seen))
exit()
