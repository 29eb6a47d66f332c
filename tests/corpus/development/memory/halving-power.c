// Class: log N
// Memory: log N
// Input: N; N <= 10^18
#include <stdio.h>
long long power(long long n) {
    if (n == 0)
        return 1;
    long long half = power(n / 2); // holds
    half = half * half % 1000000007;
    return n % 2 ? half * 3 % 1000000007 : half;
}
int main(void) {
    long long n;
    scanf("%lld", &n);
    printf("%lld\n", power(n));
}
