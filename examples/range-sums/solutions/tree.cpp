// A segment tree: node k holds the sum of its children 2k and 2k + 1, and the numbers are the leaves.
#include <cstdio>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::scanf("%d %d", &n, &m);
    std::vector<long long> tree(2 * n);
    for (int i = 0; i < n; i++) {
        std::scanf("%lld", &tree[n + i]);
    }
    for (int k = n - 1; k > 0; k--) {
        tree[k] = tree[2 * k] + tree[2 * k + 1];
    }
    for (int query = 0; query < m; query++) {
        int left = 0, right = 0;
        std::scanf("%d %d", &left, &right);
        long long sum = 0;
        for (left += n - 1, right += n; left < right; left /= 2, right /= 2) {
            if (left % 2 == 1) {
                sum += tree[left++];
            }
            if (right % 2 == 1) {
                sum += tree[--right];
            }
        }
        std::printf("%lld\n", sum);
    }
}
