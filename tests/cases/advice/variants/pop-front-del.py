# input: N; A[N]; N <= 50000; A <= 10^9
def solve(queue):
    total = 0
    while queue:
        total += queue[0]
        del queue[0]  # trap: pop-front
    return total


input()
print(solve([int(word) for word in input().split()]))
