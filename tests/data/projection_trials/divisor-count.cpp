#include <cstdio>
int main() {
    long long n, count = 0;
    scanf("%lld", &n);
    for (long long d = 1; d * d <= n; d++)
        if (n % d == 0) count += d * d == n ? 1 : 2;
    printf("%lld\n", count);
}
