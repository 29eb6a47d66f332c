// Class: N^3 + M
// Input: N M; M lines: U V W; N <= 400; M <= 100000; U, V <= N; W <= 1000
#include <algorithm>
#include <cstdio>
using namespace std;
const int INF = 1000000000;
int d[405][405];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) d[i][j] = i == j ? 0 : INF;
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        d[u][v] = min(d[u][v], w);
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++) {
            // The cause begins.
            for (int j = 1; j <= n; j++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
            // The cause ends.
        }
    long long total = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (d[i][j] < INF) total += d[i][j];
    printf("%lld\n", total);
}
