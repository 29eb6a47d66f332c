#include <stdio.h>

static long long fib[91] = {0, 1};

int main(void) {
    int n = 0;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        fib[i] = fib[i - 1] + fib[i - 2];
    }
    printf("%lld\n", fib[n]);
}
