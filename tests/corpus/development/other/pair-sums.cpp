// Class: N^2 log N
// Input: numbers 5000
// A binary search for each pair.
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n, found = 0;
    scanf("%d", &n);
    std::vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    std::sort(a.begin(), a.end());
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            // The cause begins.
            found += std::binary_search(a.begin(), a.end(), a[i] - a[j]);
    // The cause ends.
    printf("%d\n", found);
}
