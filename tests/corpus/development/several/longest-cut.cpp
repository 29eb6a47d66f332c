// Class: N log K
// Input: N K; A[N]; N <= 100000; K <= 10^9; A <= 10^9
#include <cstdio>
int a[100000];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int low = 1, high = k;
    while (low < high) {
        int length = (low + high + 1) / 2;
        long long pieces = 0;
        // The cause begins.
        for (int i = 0; i < n; i++) pieces += a[i] / length;
        // The cause ends.
        if (pieces >= 3LL * n) low = length;
        else high = length - 1;
    }
    printf("%d\n", low);
}
