#include <cstdio>
#include <set>
int main() {
    int n;
    scanf("%d", &n);
    std::set<unsigned> seen;
    unsigned x = 1;
    for (int i = 0; i < n; i++) seen.insert(x = x * 1664525 + 1013904223);
    printf("%zu\n", seen.size());
}
