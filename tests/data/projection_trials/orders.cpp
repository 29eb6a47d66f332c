#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    long long count = 0;
    do {
        int rises = 0;
        for (int i = 1; i < n; i++) rises += order[i] > order[i - 1];
        count += rises == n / 2;
    } while (std::next_permutation(order.begin(), order.end()));
    printf("%lld\n", count);
}
