# input: N; N <= 32
def ways(n):
    if n < 2:
        return 1
    return ways(n - 1) + ways(n - 2)  # trap: repeated-calls


print(ways(int(input())))
