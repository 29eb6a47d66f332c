// Class: N M K
// Input: N M K; N lines: A[M]; M lines: B[K]; N, M, K <= 500; 0 <= A <= 100; 0 <= B <= 100
#include <cstdio>

int a[505][505], b[505][505], c[505][505];

int main() {
    int n, m, k;
    scanf("%d%d%d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < k; j++) scanf("%d", &b[i][j]);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < k; j++) {
            // The cause begins.
            for (int t = 0; t < m; t++) {
                c[i][j] += a[i][t] * b[t][j];
            }
            // The cause ends.
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < k; j++) printf("%d ", c[i][j]);
        printf("\n");
    }
    return 0;
}
