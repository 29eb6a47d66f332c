// Class: N + M log M
// Input: N M; M lines: U V W; 2 <= N <= 200000; M <= 200000; W <= 10^9; U V: graph
// Close canals without separating any linked ports. Print the most upkeep saved and the number of port groups.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

struct Canal { int u, v, w; };
vector<int> boss;

int root(int x) { return boss[x] < 0 ? x : boss[x] = root(boss[x]); }

bool unite(int a, int b) {
    a = root(a), b = root(b);
    if (a == b) return false;
    if (boss[a] > boss[b]) swap(a, b);
    boss[a] += boss[b];
    boss[b] = a;
    return true;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, m;
    cin >> n >> m;
    boss.assign(n + 1, -1);
    vector<Canal> canals(m);
    for (Canal &c : canals) cin >> c.u >> c.v >> c.w;
    // The cause begins.
    sort(canals.begin(), canals.end(), [](const Canal &a, const Canal &b) { return a.w < b.w; });
    // The cause ends.
    ll saved = 0;
    for (const Canal &c : canals)
        if (!unite(c.u, c.v)) saved += c.w;
    int groups = 0;
    for (int i = 1; i <= n; i++) groups += boss[i] < 0;
    cout << saved << ' ' << groups << '\n';
}
