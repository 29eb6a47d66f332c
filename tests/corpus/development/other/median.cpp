// Class: N log N
// Input: numbers 200000
// std::sort behind reading that costs far more.
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    // The cause begins.
    std::sort(a.begin(), a.end());
    // The cause ends.
    printf("%d\n", a[n / 2]);
}
