# Class: N^2
# Input: numbers 200000
# The inner loop is hidden in `in`.
input()
seen = []
for number in map(int, input().split()):
    # The cause begins.
    if number not in seen:
        # The cause ends.
        seen.append(number)
print(len(seen))
