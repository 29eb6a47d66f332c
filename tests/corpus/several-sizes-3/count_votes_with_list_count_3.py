# Class: N M
# Input: N M; A[N]; B[M]; N, M <= 100000; A, B <= 10^6
# N ballots each name a song. Print the votes for each of M songs.
n, m = map(int, input().split())
ballots = list(map(int, input().split()))
songs = list(map(int, input().split()))

result = []
for song in songs:
    # The cause begins.
    result.append(ballots.count(song))
    # The cause ends.
print(*result)
