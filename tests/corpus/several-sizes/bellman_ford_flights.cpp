// Class: N M
// Input: N M; M lines: U V W; 2 <= N <= 2500; M <= 10000; U <= N; V <= N; W <= 10^6
#include <iostream>
#include <vector>
using namespace std;

struct Edge {
    int from, to, cost;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (auto &e : edges) cin >> e.from >> e.to >> e.cost;
    const long long INF = 1e18;
    vector<long long> dist(n + 1, INF);
    dist[1] = 0;
    for (int i = 1; i < n; i++) {
        // The cause begins.
        for (const auto &e : edges) {
            if (dist[e.from] + e.cost < dist[e.to]) dist[e.to] = dist[e.from] + e.cost;
        }
        // The cause ends.
    }
    for (int i = 1; i <= n; i++) cout << (dist[i] == INF ? -1 : dist[i]) << "\n";
    return 0;
}
