// Class: N^3 + M + Q
// Input: N M Q; M lines: U V W; Q lines: A B; 2 <= N <= 400; M, Q <= 200000; W <= 10^6; U V: graph; A, B <= N; A != B
// Each bridge bears a weight. For each pair of towns print the heaviest truck that gets across, or 0.
#include <algorithm>
#include <cstdio>
using namespace std;

int cap[401][401];
int n, m, q;

void floyd() {
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            // The cause begins.
            for (int j = 1; j <= n; j++)
                cap[i][j] = max(cap[i][j], min(cap[i][k], cap[k][j]));
            // The cause ends.
}

int main() {
    scanf("%d%d%d", &n, &m, &q);
    while (m--) {
        int u, v, w;
        scanf("%d%d%d", &u, &v, &w);
        if (w > cap[u][v]) cap[u][v] = cap[v][u] = w;
    }
    floyd();
    while (q--) {
        int a, b;
        scanf("%d%d", &a, &b);
        printf("%d\n", cap[a][b]);
    }
}
