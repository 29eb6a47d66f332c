// Class: N M
// Input: N M; M lines: U V W; 2 <= N <= 2500; M <= 10000; U, V <= N; W <= 10^6
#include <iostream>
#include <vector>
using namespace std;
struct Edge {
    int u, v, w;
};

int main() {
    const long long INF = 1e18;
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (auto &e : edges) cin >> e.u >> e.v >> e.w;
    vector<long long> d(n + 1, INF);
    d[1] = 0;
    for (int i = 1; i < n; i++) {
        // The cause begins.
        for (const auto &e : edges)
            if (d[e.u] + e.w < d[e.v]) d[e.v] = d[e.u] + e.w;
        // The cause ends.
    }
    cout << (d[n] == INF ? -1 : d[n]) << endl;
}
