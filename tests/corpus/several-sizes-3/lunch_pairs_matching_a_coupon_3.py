# Class: N M + K
# Input: N M K; A[N]; B[M]; C[K]; N, M <= 2000; K <= 200000; A, B <= 10^8; C <= 2*10^8
# Count the pairs of a dish and a drink whose total price is the worth of some coupon.
def ints():
    return list(map(int, input().split()))


n, m, k = ints()
dishes = ints()
drinks = ints()
coupons = set(ints())

ans = 0
for a in dishes:
    # The cause begins.
    for b in drinks:
        if a + b in coupons:
            ans += 1
    # The cause ends.
print(ans)
