// Class: M log M | N + M log M
// Input: N M; M lines: U V W; 2 <= N <= 100000; M <= 200000; W <= 10^9; U V: connected
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Road {
    int u, v, w;
};

int parent[100005], sz[100005];

int findRoot(int x) {
    return parent[x] == x ? x : parent[x] = findRoot(parent[x]);
}

bool cheaper(const Road &a, const Road &b) { return a.w < b.w; }

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Road> roads(m);
    for (int i = 0; i < m; i++) cin >> roads[i].u >> roads[i].v >> roads[i].w;
    for (int i = 1; i <= n; i++) {
        parent[i] = i;
        sz[i] = 1;
    }
    // The cause begins.
    sort(roads.begin(), roads.end(), cheaper);
    // The cause ends.
    long long total = 0;
    for (Road r : roads) {
        int a = findRoot(r.u), b = findRoot(r.v);
        if (a == b) continue;
        if (sz[a] < sz[b]) swap(a, b);
        parent[b] = a;
        sz[a] += sz[b];
        total += r.w;
    }
    cout << total << endl;
}
