/* Prints the least factor of N above 1. On a prime it takes N steps. */
#include <stdio.h>

int main(void) {
    long long n, d = 2;
    scanf("%lld", &n);
    while (d < n && n % d != 0)
        d++;
    printf("%lld\n", d);
}
