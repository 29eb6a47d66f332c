// Class: N + Q log N
// Input: N Q; A[N]; Q lines: L R; N, Q <= 200000; A <= 10^9; 1 <= L <= R <= N
#include <algorithm>
#include <climits>
#include <cstdio>
using namespace std;

const int MAXN = 200005;
int a[MAXN], tree[4 * MAXN];

void build(int node, int lo, int hi) {
    if (lo == hi) {
        tree[node] = a[lo];
        return;
    }
    int mid = (lo + hi) / 2;
    build(2 * node, lo, mid);
    build(2 * node + 1, mid + 1, hi);
    tree[node] = min(tree[2 * node], tree[2 * node + 1]);
}

// The cause begins.
int query(int node, int lo, int hi, int l, int r) {
    if (r < lo || hi < l) return INT_MAX;
    if (l <= lo && hi <= r) return tree[node];
    int mid = (lo + hi) / 2;
    return min(query(2 * node, lo, mid, l, r), query(2 * node + 1, mid + 1, hi, l, r));
}
// The cause ends.

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    build(1, 1, n);
    for (int i = 0; i < q; i++) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%d\n", query(1, 1, n, l, r));
    }
    return 0;
}
