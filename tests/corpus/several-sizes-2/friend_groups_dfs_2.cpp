// Class: N + M
// Input: N M; M lines: U V; N <= 20000; M <= 200000; U, V <= N
#include <cstdio>
#include <vector>
using namespace std;
vector<vector<int>> adj;
vector<bool> seen;

// The cause begins.
void dfs(int u) {
    seen[u] = true;
    for (int v : adj[u])
        if (!seen[v]) dfs(v);
}
// The cause ends.

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    adj.resize(n + 1);
    seen.assign(n + 1, false);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    int groups = 0;
    for (int i = 1; i <= n; i++)
        if (!seen[i]) {
            groups++;
            dfs(i);
        }
    printf("%d\n", groups);
}
