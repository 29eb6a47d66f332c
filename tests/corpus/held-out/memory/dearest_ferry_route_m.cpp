// Class: N^3 + M
// Memory: N^2
// Input: N M; M lines: U V W; N <= 500; M <= 100000; W <= 10000; U V: graph

// Ferries go both ways. Over all pairs of linked islands, print the greatest cheapest fare.
#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;
const ll INF = 1e18;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<ll>> d(n + 1, vector<ll>(n + 1, INF)); // holds
    for (int i = 1; i <= n; i++) d[i][i] = 0;
    for (int i = 0; i < m; i++)
    {
        int u, v;
        ll w;
        cin >> u >> v >> w;
        if (w < d[u][v]) d[u][v] = d[v][u] = w;
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            // The cause begins.
            for (int j = 1; j <= n; j++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
            // The cause ends.
    ll ans = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (d[i][j] < INF && d[i][j] > ans) ans = d[i][j];
    cout << ans << '\n';
    return 0;
}
