// Class: exponential
// Input: matrix 20
// The shortest tour, in N^2 2^N steps.
#include <algorithm>
#include <cstdio>
#include <vector>
int d[20][20];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &d[i][j]);
    std::vector<int> best(n << n, 1000000);
    best[n] = 0;
    for (int seen = 1; seen < 1 << n; seen++)
        for (int at = 0; at < n; at++)
            // The cause begins.
            for (int to = 0; to < n; to++)
                if (!(seen >> to & 1)) {
                    int &next = best[(seen | 1 << to) * n + to];
                    next = std::min(next, best[seen * n + at] + d[at][to]);
                }
    // The cause ends.
    printf("%d\n", *std::min_element(best.end() - n, best.end()));
}
