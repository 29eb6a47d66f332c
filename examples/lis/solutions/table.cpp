// best[i] is the length of the longest increasing subsequence that ends at i.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n = 0;
    std::scanf("%d", &n);
    std::vector<int> a(n);
    for (int i = 0; i < n; i++) {
        std::scanf("%d", &a[i]);
    }
    std::vector<int> best(n, 1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            if (a[j] < a[i]) {
                best[i] = std::max(best[i], best[j] + 1);
            }
        }
    }
    std::printf("%d\n", *std::max_element(best.begin(), best.end()));
}
