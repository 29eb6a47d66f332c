# Class: N M
# Input: N M; S[N]; T[M]; N, M <= 2000; S: letters a-z; T: letters a-z
n, m = map(int, input().split())
s = input().strip()
t = input().strip()
prev = list(range(m + 1))
for i in range(1, n + 1):
    cur = [i] + [0] * m
    # The cause begins.
    for j in range(1, m + 1):
        cost = 0 if s[i - 1] == t[j - 1] else 1
        cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + cost)
    # The cause ends.
    prev = cur
print(prev[m])
