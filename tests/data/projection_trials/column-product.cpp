#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<long long> a(n * n), b(n * n);
    for (int i = 0; i < n * n; i++) a[i] = i % 7, b[i] = i % 11;
    long long total = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            long long sum = 0;
            for (int k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + j];
            total ^= sum;
        }
    printf("%lld\n", total);
}
