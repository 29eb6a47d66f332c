// Class: N + M log N
// Input: N M; A[N]; M lines: L R; N, M <= 200000; A <= 10^9; 1 <= L <= R <= N
#include <algorithm>
#include <iostream>
using namespace std;
int a[200005], t[800020];

void build(int v, int l, int r) {
    if (l == r) {
        t[v] = a[l];
        return;
    }
    int mid = (l + r) / 2;
    build(2 * v, l, mid);
    build(2 * v + 1, mid + 1, r);
    t[v] = max(t[2 * v], t[2 * v + 1]);
}

// The cause begins.
int query(int v, int l, int r, int x, int y) {
    if (y < l || r < x) return 0;
    if (x <= l && r <= y) return t[v];
    int mid = (l + r) / 2;
    return max(query(2 * v, l, mid, x, y), query(2 * v + 1, mid + 1, r, x, y));
}
// The cause ends.

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> a[i];
    build(1, 1, n);
    for (int i = 0; i < m; i++) {
        int l, r;
        cin >> l >> r;
        cout << query(1, 1, n, l, r) << "\n";
    }
}
