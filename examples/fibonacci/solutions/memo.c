#include <stdio.h>

static long long known[91];

static long long fib(int n) {
    if (n < 2) {
        return n;
    }
    if (known[n] == 0) {
        known[n] = fib(n - 1) + fib(n - 2);
    }
    return known[n];
}

int main(void) {
    int n = 0;
    scanf("%d", &n);
    printf("%lld\n", fib(n));
}
