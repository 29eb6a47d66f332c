// Class: N M
// Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
#include <cstdio>
int a[100001];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (m--) {
        int l, r;
        scanf("%d %d", &l, &r);
        long long sum = 0;
        // The cause begins.
        for (int i = l; i <= r; i++) sum += a[i];
        // The cause ends.
        printf("%lld\n", sum);
    }
}
