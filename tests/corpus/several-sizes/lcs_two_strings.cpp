// Class: N M
// Input: N M; S[N]; T[M]; N, M <= 3000; S: letters a-z; T: letters a-z
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int dp[3005][3005];

int main() {
    int n, m;
    string s, t;
    cin >> n >> m >> s >> t;
    for (int i = 1; i <= n; i++) {
        // The cause begins.
        for (int j = 1; j <= m; j++) {
            if (s[i - 1] == t[j - 1])
                dp[i][j] = dp[i - 1][j - 1] + 1;
            else
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
        }
        // The cause ends.
    }
    cout << dp[n][m] << endl;
    return 0;
}
