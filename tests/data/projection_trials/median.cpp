#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<unsigned> a(n);
    unsigned x = 1;
    for (auto &value : a) value = x = x * 1664525 + 1013904223;
    std::sort(a.begin(), a.end());
    printf("%u\n", a[n / 2]);
}
