#include <stdio.h>

int main(void) {
    long long n, d = 2;
    scanf("%lld", &n);
    while (d * d <= n && n % d != 0)
        d++;
    if (d * d > n && n > 1)
        d = n;
    printf("%lld\n", d);
}
