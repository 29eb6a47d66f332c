// Class: N M
// Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 10^9; 1 <= L <= R <= N
#include <cstdio>
int a[100005];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (m--) {
        int l, r;
        scanf("%d %d", &l, &r);
        int best = a[l];
        // The cause begins.
        for (int i = l + 1; i <= r; i++)
            if (a[i] < best) best = a[i];
        // The cause ends.
        printf("%d\n", best);
    }
}
