#include <algorithm>
#include <cstdio>
#include <cstdlib>
int n;
long long a[64];
long long split(int i, long long gap) {
    if (i == n) return llabs(gap);
    return std::min(split(i + 1, gap + a[i]), split(i + 1, gap - a[i]));
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
    printf("%lld\n", split(0, 0));
}
