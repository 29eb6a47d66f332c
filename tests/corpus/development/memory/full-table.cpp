// Class: N K
// Memory: N K
// Input: N K; N lines: W V; N <= 1000; K <= 100000; W <= 1000; V <= 1000
#include <cstdio>
#include <vector>
using namespace std;
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<vector<long long>> best(n + 1, vector<long long>(k + 1)); // holds
    for (int i = 1; i <= n; i++) {
        int w, v;
        scanf("%d %d", &w, &v);
        for (int j = 0; j <= k; j++) {
            best[i][j] = best[i - 1][j];
            if (j >= w) best[i][j] = max(best[i][j], best[i - 1][j - w] + v);
        }
    }
    printf("%lld\n", best[n][k]);
}
