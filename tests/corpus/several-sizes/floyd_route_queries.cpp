// Class: N^3 + M + Q
// Input: N M Q; M lines: U V W; Q lines: A B; 2 <= N <= 400; M <= 50000; Q <= 100000; U <= N; V <= N; W <= 10^6; A <= N; B <= N
#include <algorithm>
#include <iostream>
using namespace std;

const long long INF = 1e18;
long long d[405][405];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m, q;
    cin >> n >> m >> q;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) d[i][j] = (i == j ? 0 : INF);
    for (int i = 0; i < m; i++) {
        int u, v;
        long long w;
        cin >> u >> v >> w;
        d[u][v] = d[v][u] = min(d[u][v], w);
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            // The cause begins.
            for (int j = 1; j <= n; j++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
            // The cause ends.
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << (d[a][b] == INF ? -1 : d[a][b]) << "\n";
    }
}
