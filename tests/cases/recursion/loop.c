#include <stdio.h>

/* The compiler makes a loop of this recursion, so no stack overflows. */
long halve(long low, long high) {
    if (high <= low)
        return low;
    return halve((low + high) / 2, high);
}

int main(void) {
    long n;
    if (scanf("%ld", &n) == 1)
        printf("%ld\n", halve(0, n));
}
