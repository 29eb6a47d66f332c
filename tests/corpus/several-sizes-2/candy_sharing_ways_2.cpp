// Class: N K^2
// Input: N K; A[N]; N <= 100; K <= 2000; A <= 1000
#include <iostream>
#include <vector>
using namespace std;

// Share K candies. Child i can wrap a non-empty share in A[i] ways.
int main() {
    const long long MOD = 1000000007;
    int n, k;
    cin >> n >> k;
    vector<vector<long long>> dp(n + 1, vector<long long>(k + 1, 0));
    dp[0][0] = 1;
    for (int i = 1; i <= n; i++) {
        int a;
        cin >> a;
        for (int j = 0; j <= k; j++) {
            dp[i][j] = dp[i - 1][j];
            // The cause begins.
            for (int t = 1; t <= j; t++)
                dp[i][j] = (dp[i][j] + dp[i - 1][j - t] * a) % MOD;
            // The cause ends.
        }
    }
    cout << dp[n][k] << endl;
}
