// Class: N W
// Input: N W; N lines: C V; N <= 500; W <= 10000; C <= 100; V <= 1000000
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, w;
    cin >> n >> w;
    vector<int> weight(n + 1), value(n + 1);
    for (int i = 1; i <= n; i++) cin >> weight[i] >> value[i];
    vector<vector<long long>> dp(n + 1, vector<long long>(w + 1, 0));
    for (int i = 1; i <= n; i++) {
        // The cause begins.
        for (int j = 0; j <= w; j++) {
            dp[i][j] = dp[i - 1][j];
            if (j >= weight[i])
                dp[i][j] = max(dp[i][j], dp[i - 1][j - weight[i]] + value[i]);
        }
        // The cause ends.
    }
    cout << dp[n][w] << endl;
    return 0;
}
