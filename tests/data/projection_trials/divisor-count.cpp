#include <cstdio>
int main() {
    long long n, count = 0;
    scanf("%lld", &n);
    for (long long x = n; x < n + 3; x++)
        for (long long d = 1; d * d <= x; d++)
            if (x % d == 0) count += d * d == x ? 1 : 2;
    printf("%lld\n", count);
}
