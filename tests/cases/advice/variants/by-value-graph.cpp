// input: N; N-1 lines: U V; 2 <= N <= 1000; U V: tree
#include <bits/stdc++.h>
using namespace std;

int height(int node, int parent, vector<vector<int>> edges) {
    int most = 0;
    for (int next : edges[node]) {
        if (next != parent) {
            most = max(most, height(next, node, edges)); // trap: by-value
        }
    }
    return most + 1;
}

int main() {
    int n, u, v;
    scanf("%d", &n);
    vector<vector<int>> edges(n + 1);
    while (scanf("%d %d", &u, &v) == 2) {
        edges[u].push_back(v);
        edges[v].push_back(u);
    }
    printf("%d\n", height(1, 0, edges));
}
