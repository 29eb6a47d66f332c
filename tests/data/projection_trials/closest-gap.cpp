#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<long long> a(n);
    for (auto &x : a) scanf("%lld", &x);
    long long best = 1e18;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) best = std::min(best, llabs(a[i] - a[j]));
    printf("%lld\n", best);
}
