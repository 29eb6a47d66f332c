// Class: N K
// Input: N K; A[N]; K <= N <= 100000; K <= 10000; A <= 10^9
#include <algorithm>
#include <cstdio>
int a[100000];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    long long sum = 0;
    for (int i = 0; i + k <= n; i++)
        // The cause begins.
        sum += *std::max_element(a + i, a + i + k);
    // The cause ends.
    printf("%lld\n", sum);
}
