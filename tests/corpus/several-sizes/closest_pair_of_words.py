# Class: N^2 M
# Input: N M; N lines: S[M]; 2 <= N <= 500; M <= 200; S: letters a-d
def distance(s, t):
    diff = 0
    # The cause begins.
    for a, b in zip(s, t):
        if a != b:
            diff += 1
    # The cause ends.
    return diff


n, m = map(int, input().split())
words = [input().strip() for _ in range(n)]
best = m
for i in range(n):
    for j in range(i + 1, n):
        best = min(best, distance(words[i], words[j]))
print(best)
