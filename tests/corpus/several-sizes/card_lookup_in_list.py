# Class: N M
# Input: N; A[N]; M; B[M]; N, M <= 100000; A <= 10^9; B <= 10^9
n = int(input())
cards = list(map(int, input().split()))
m = int(input())
asked = list(map(int, input().split()))
answers = []
for x in asked:
    # The cause begins.
    found = x in cards
    # The cause ends.
    if found:
        answers.append("YES")
    else:
        answers.append("NO")
print("\n".join(answers))
