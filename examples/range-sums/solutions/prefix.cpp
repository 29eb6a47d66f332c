// before[i] is the sum of the first i numbers, so each range takes one subtraction.
#include <cstdio>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::scanf("%d %d", &n, &m);
    std::vector<long long> before(n + 1);
    for (int i = 1; i <= n; i++) {
        std::scanf("%lld", &before[i]);
        before[i] += before[i - 1];
    }
    for (int query = 0; query < m; query++) {
        int left = 0, right = 0;
        std::scanf("%d %d", &left, &right);
        std::printf("%lld\n", before[right] - before[left - 1]);
    }
}
