// Class: N + M log M
// Input: N M; M lines: U V W; N <= 10000; M <= 100000; W <= 10^6; U V: connected, simple
#include <bits/stdc++.h>
using namespace std;
int parent[10001], size_[10001];
int root(int v) { return parent[v] == v ? v : parent[v] = root(parent[v]); }
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<array<int, 3>> edges(m);
    for (auto &e : edges) scanf("%d %d %d", &e[1], &e[2], &e[0]);
    // The cause begins.
    sort(edges.begin(), edges.end());
    // The cause ends.
    for (int v = 1; v <= n; v++) parent[v] = v, size_[v] = 1;
    long long cost = 0;
    for (auto &e : edges) {
        int u = root(e[1]), v = root(e[2]);
        if (u == v) continue;
        if (size_[u] < size_[v]) swap(u, v);
        parent[v] = u, size_[u] += size_[v], cost += e[0];
    }
    printf("%lld\n", cost);
}
