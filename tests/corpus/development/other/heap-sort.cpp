// Class: N log N
// Input: n 1000000
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> a(n);
    for (int i = 0; i < n; i++) a[i] = (i * 2654435761u) >> 8;
    std::make_heap(a.begin(), a.end());
    // The cause begins.
    std::sort_heap(a.begin(), a.end());
    // The cause ends.
    printf("%d\n", a[n / 2]);
}
