// Class: N + M
// Input: N M; M lines: U V; N <= 100000; M <= 200000; U V: connected
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<int>> next(n + 1);
    while (m--) {
        int u, v;
        scanf("%d %d", &u, &v);
        next[u].push_back(v);
        next[v].push_back(u);
    }
    vector<int> steps(n + 1, -1);
    queue<int> open;
    open.push(1);
    steps[1] = 0;
    while (!open.empty()) {
        int u = open.front();
        open.pop();
        for (int v : next[u])
            if (steps[v] < 0) steps[v] = steps[u] + 1, open.push(v);
    }
    printf("%d\n", *max_element(steps.begin(), steps.end()));
}
