#include <stdio.h>

static long long fib(int n) {
    if (n < 2) {
        return n;
    }
    return fib(n - 1) + fib(n - 2);
}

int main(void) {
    int n = 0;
    scanf("%d", &n);
    printf("%lld\n", fib(n));
}
