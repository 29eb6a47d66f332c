# input: N; A[N]; N <= 100000; A <= 10^9
input()
for word in input().split():
    print(word[::-1], flush=True)  # trap: flush-call
