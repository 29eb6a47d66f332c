#include <cstdio>
#include <vector>
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    std::vector<int> a(n + 1);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (m--) {
        int l, r, bits = 0;
        scanf("%d %d", &l, &r);
        for (int i = l; i <= r; i++) bits ^= a[i];
        printf("%d\n", bits);
    }
}
