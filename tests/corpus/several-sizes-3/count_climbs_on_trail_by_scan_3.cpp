// Class: N Q
// Input: N Q; H[N]; Q lines: L R; N, Q <= 100000; H <= 9000; 1 <= L <= R <= N
// For each hike from post L to post R, print the total height gained.
#include <cstdio>

int h[100005];

long long gained(int l, int r) {
    long long up = 0;
    // The cause begins.
    for (int i = l + 1; i <= r; i++) {
        if (h[i] > h[i - 1]) up += h[i] - h[i - 1];
    }
    // The cause ends.
    return up;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &h[i]);
    for (int i = 0; i < q; i++) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%lld\n", gained(l, r));
    }
    return 0;
}
