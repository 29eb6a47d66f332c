// Class: N^1.5
// Input: n 1000000
// The fewest squares that add up to N.
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> fewest(n + 1, n);
    fewest[0] = 0;
    for (int i = 1; i <= n; i++)
        // The cause begins.
        for (int j = 1; j * j <= i; j++)
            fewest[i] = std::min(fewest[i], fewest[i - j * j] + 1);
    // The cause ends.
    printf("%d\n", fewest[n]);
}
