# Class: N + Q
# Input: N Q; S[N]; Q lines: L R; N, Q <= 200000; S: letters a-z; 1 <= L <= R <= N
import sys
input = sys.stdin.readline
n, q = map(int, input().split())
s = input().strip()
pre = [0]
for ch in s:
    pre.append(pre[-1] + (ch in "aeiou"))
out = []
for _ in range(q):
    l, r = map(int, input().split())
    out.append(str(pre[r] - pre[l - 1]))
print("\n".join(out))
