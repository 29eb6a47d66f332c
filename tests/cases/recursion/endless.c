#include <stdio.h>

/* This misses its base case. */
long sum(long n) {
    if (n == -1000000000000000000)
        return 0;
    return n + sum(n - 1) % 7;
}

int main(void) {
    long n;
    if (scanf("%ld", &n) == 1)
        printf("%ld\n", sum(n));
}
