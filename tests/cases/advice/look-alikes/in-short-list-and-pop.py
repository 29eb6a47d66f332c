# input: N; A[N]; N <= 100000; A <= 10^9
input()
digits = [1, 3, 7, 9]
stack = list(map(int, input().split()))
window = [0, 0]
total = 0
while stack:
    total += stack.pop() % 10 in digits
    window.append(window.pop(0) + total)
print(total, window[0])
