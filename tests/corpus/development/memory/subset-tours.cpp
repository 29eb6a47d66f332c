// Class: exponential
// Memory: exponential
// Input: N; N lines: D[N]; 2 <= N <= 18; D <= 1000
#include <algorithm>
#include <cstdio>
#include <vector>
int d[18][18];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &d[i / n][i % n]);
    std::vector<std::vector<int>> cost(1 << n, std::vector<int>(n, 1e9)); // holds
    cost[1][0] = 0;
    for (int set = 1; set < 1 << n; set++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (!(set >> j & 1)) cost[set | 1 << j][j] = std::min(cost[set | 1 << j][j], cost[set][i] + d[i][j]);
    printf("%d\n", cost.back()[n - 1]);
}
