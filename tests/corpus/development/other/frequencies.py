# Class: N
# Input: small-numbers 200000
# The most frequent number, by a dictionary.
input()
times = {}
for number in map(int, input().split()):
    times[number] = times.get(number, 0) + 1
print(max(times, key=times.get))
