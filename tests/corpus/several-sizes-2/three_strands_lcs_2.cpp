// Class: N M K
// Input: N M K; A[N]; B[M]; C[K]; N, M, K <= 200; A: letters ACGT; B: letters ACGT; C: letters ACGT
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
int dp[201][201][201];

int main() {
    int n, m, k;
    string a, b, c;
    cin >> n >> m >> k >> a >> b >> c;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            // The cause begins.
            for (int l = 1; l <= k; l++) {
                if (a[i - 1] == b[j - 1] && b[j - 1] == c[l - 1])
                    dp[i][j][l] = dp[i - 1][j - 1][l - 1] + 1;
                else
                    dp[i][j][l] = max(dp[i - 1][j][l], max(dp[i][j - 1][l], dp[i][j][l - 1]));
            }
            // The cause ends.
        }
    cout << dp[n][m][k] << endl;
}
