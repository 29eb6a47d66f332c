// Class: N + M
// Memory: N + M
// Input: N M; M lines: U V; N <= 30000; M <= 500000; U V: graph

// U tells V any rumour a day after hearing it. Person 1 starts one; print the day each hears it, or -1.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
  ios_base::sync_with_stdio(0); cin.tie(0);
  int n, m;
  cin >> n >> m;
  vector<vector<int>> g(n);
  for (int i = 0; i < m; i++) {
    int u, v;
    cin >> u >> v;
    g[u - 1].push_back(v - 1); // holds
  }
  vector<int> day(n, -1);
  queue<int> que;
  day[0] = 0;
  que.push(0);
  while (!que.empty()) {
    int u = que.front(); que.pop();
    for (int v : g[u]) {
      if (day[v] != -1) continue;
      day[v] = day[u] + 1;
      que.push(v);
    }
  }
  for (int x : day) cout << x << "\n";
}
