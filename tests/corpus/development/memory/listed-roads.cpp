// Class: N + M log N
// Memory: N + M
// Input: N M; M lines: U V W; N <= 100000; M <= 300000; W <= 1000; U V: connected
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
vector<pair<int, long long>> roads[100001];
int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int u, v, w; m-- && cin >> u >> v >> w;) {
        roads[u].push_back({v, w}); // holds
        roads[v].push_back({u, w}); // holds
    }
    vector<long long> far(n + 1, 1e18);
    priority_queue<pair<long long, int>> next;
    next.push({far[1] = 0, 1});
    while (!next.empty()) {
        auto [d, u] = next.top();
        next.pop();
        if (-d > far[u]) continue;
        for (auto [v, w] : roads[u])
            if (w - d < far[v]) next.push({-(far[v] = w - d), v});
    }
    cout << far[n] << '\n';
}
