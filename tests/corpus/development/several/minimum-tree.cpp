// Class: N + M log N
// Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
#include <algorithm>
#include <cstdio>
int a[100001], tree[400004];
int build(int node, int from, int to) {
    if (from == to) return tree[node] = a[from];
    int middle = (from + to) / 2;
    return tree[node] = std::min(build(2 * node, from, middle), build(2 * node + 1, middle + 1, to));
}
// The cause begins.
int least(int node, int from, int to, int l, int r) {
    if (r < from || to < l) return 1 << 30;
    if (l <= from && to <= r) return tree[node];
    int middle = (from + to) / 2;
    return std::min(least(2 * node, from, middle, l, r), least(2 * node + 1, middle + 1, to, l, r));
}
// The cause ends.
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    build(1, 1, n);
    while (m--) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%d\n", least(1, 1, n, l, r));
    }
}
