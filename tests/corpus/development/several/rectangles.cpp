// Class: N M + Q
// Input: N M Q; N lines: A[M]; Q lines: X1 Y1 X2 Y2; N, M <= 1000; Q <= 100000; A <= 100; X1 <= X2 <= N; Y1 <= Y2 <= M
#include <cstdio>
int s[1001][1001];
int main() {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%d", &s[i][j]);
            s[i][j] += s[i - 1][j] + s[i][j - 1] - s[i - 1][j - 1];
        }
    while (q--) {
        int a, b, c, d;
        scanf("%d %d %d %d", &a, &b, &c, &d);
        printf("%d\n", s[c][d] - s[a - 1][d] - s[c][b - 1] + s[a - 1][b - 1]);
    }
}
