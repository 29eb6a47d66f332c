// Class: N log N + Q
// Memory: N log N
// Input: N Q; A[N]; Q lines: L R; N, Q <= 200000; A <= 10^9; L <= R <= N
#include <algorithm>
#include <cstdio>
int least[18][200001]; // holds
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 0; i < n; i++) scanf("%d", &least[0][i]);
    for (int k = 1; 1 << k <= n; k++)
        for (int i = 0; i + (1 << k) <= n; i++)
            least[k][i] = std::min(least[k - 1][i], least[k - 1][i + (1 << (k - 1))]);
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        int k = 31 - __builtin_clz(r - l + 1);
        printf("%d\n", std::min(least[k][l - 1], least[k][r - (1 << k)]));
    }
}
