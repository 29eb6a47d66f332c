// Class: N + Q log N
// Input: N Q; A[N]; Q lines: 1 I X | 2 L R; N, Q <= 200000; A, X <= 10^9; I <= N; 1 <= L <= R <= N
// A sensor changes its reading, or the highest reading among sensors L to R is asked for.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct SegTree {
    vector<int> t;
    SegTree(int n) : t(4 * n) {}
    void build(const vector<int> &a, int v, int s, int e) {
        if (s == e) { t[v] = a[s]; return; }
        int mid = (s + e) / 2;
        build(a, v * 2, s, mid);
        build(a, v * 2 + 1, mid + 1, e);
        t[v] = max(t[v * 2], t[v * 2 + 1]);
    }
    // The cause begins.
    void update(int v, int s, int e, int i, int x) {
        if (s == e) { t[v] = x; return; }
        int mid = (s + e) / 2;
        if (i <= mid) update(v * 2, s, mid, i, x);
        else update(v * 2 + 1, mid + 1, e, i, x);
        t[v] = max(t[v * 2], t[v * 2 + 1]);
    }
    int query(int v, int s, int e, int l, int r) {
        if (r < s || e < l) return 0;
        if (l <= s && e <= r) return t[v];
        int mid = (s + e) / 2;
        return max(query(v * 2, s, mid, l, r), query(v * 2 + 1, mid + 1, e, l, r));
    }
    // The cause ends.
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> a(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    SegTree seg(n);
    seg.build(a, 1, 1, n);
    for (int i = 0; i < q; i++) {
        int op, x, y;
        cin >> op >> x >> y;
        if (op == 1) seg.update(1, 1, n, x, y);
        else cout << seg.query(1, 1, n, x, y) << '\n';
    }
}
