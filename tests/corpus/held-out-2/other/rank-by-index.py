# It prints each score's rank, which it finds by searching the sorted scores from the top.
# Class: N^2
# Input: numbers 50000
n = int(input())
scores = list(map(int, input().split()))
ordered = sorted(scores, reverse=True)
# The cause begins.
ranks = [ordered.index(score) + 1 for score in scores]
# The cause ends.
print(*ranks)
