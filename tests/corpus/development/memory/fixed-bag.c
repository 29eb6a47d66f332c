// Class: N K
// Memory: N K
// Input: N K; N lines: W V; N <= 100; K <= 100000; W <= 100000; V <= 1000
#include <stdio.h>
int best[101][100001]; // holds
int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) {
        int w, v;
        scanf("%d %d", &w, &v);
        for (int j = 0; j <= k; j++) {
            best[i][j] = best[i - 1][j];
            if (j >= w && best[i - 1][j - w] + v > best[i][j])
                best[i][j] = best[i - 1][j - w] + v;
        }
    }
    printf("%d\n", best[n][k]);
}
