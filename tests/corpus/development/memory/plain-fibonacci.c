// Class: exponential
// Memory: N
// Input: N; N <= 45
#include <stdio.h>
long long fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); // holds
}
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%lld\n", fibonacci(n));
}
