// Class: N^2 + M
// Input: N M; M lines: U V W; 2 <= N <= 20000; M <= 200000; W <= 1000; U V: connected
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> adj(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        adj[u].push_back({v, w});
        adj[v].push_back({u, w});
    }
    vector<int> dist(n + 1, 1000000000), done(n + 1, 0);
    dist[1] = 0;
    for (int step = 0; step < n; step++) {
        int best = -1;
        // The cause begins.
        for (int v = 1; v <= n; v++) {
            if (!done[v] && (best == -1 || dist[v] < dist[best])) best = v;
        }
        // The cause ends.
        done[best] = 1;
        for (auto e : adj[best]) {
            if (dist[best] + e.second < dist[e.first]) dist[e.first] = dist[best] + e.second;
        }
    }
    for (int v = 1; v <= n; v++) cout << dist[v] << " ";
    cout << endl;
}
