// tails[k] is the smallest number that ends an increasing subsequence of length k + 1.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n = 0;
    std::scanf("%d", &n);
    std::vector<int> tails;
    for (int i = 0; i < n; i++) {
        int number = 0;
        std::scanf("%d", &number);
        auto place = std::lower_bound(tails.begin(), tails.end(), number);
        if (place == tails.end()) {
            tails.push_back(number);
        } else {
            *place = number;
        }
    }
    std::printf("%zu\n", tails.size());
}
