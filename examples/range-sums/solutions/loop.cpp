// Adds up each range anew. Wide ranges cost the most.
#include <cstdio>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::scanf("%d %d", &n, &m);
    std::vector<long long> numbers(n + 1);
    for (int i = 1; i <= n; i++) {
        std::scanf("%lld", &numbers[i]);
    }
    for (int query = 0; query < m; query++) {
        int left = 0, right = 0;
        std::scanf("%d %d", &left, &right);
        long long sum = 0;
        for (int i = left; i <= right; i++) {
            sum += numbers[i];
        }
        std::printf("%lld\n", sum);
    }
}
