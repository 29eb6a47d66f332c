# input: N; A[N]; N <= 6000; A <= 10^9
n = int(input())
votes = list(map(int, input().split()))
best = 0
for vote in votes:
    tally = votes.count(vote)  # trap: count-in-list
    best = tally if tally > best else best
print(best)
