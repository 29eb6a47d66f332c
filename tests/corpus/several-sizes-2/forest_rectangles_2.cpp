// Class: N M + Q
// Input: N M Q; N lines: G[M]; Q lines: A B C D; N, M <= 1000; Q <= 200000; G: letters .#; 1 <= A <= C <= N; 1 <= B <= D <= M
#include <iostream>
#include <string>
using namespace std;
int p[1002][1002];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    for (int i = 1; i <= n; i++) {
        string s;
        cin >> s;
        // The cause begins.
        for (int j = 1; j <= m; j++)
            p[i][j] = p[i - 1][j] + p[i][j - 1] - p[i - 1][j - 1] + (s[j - 1] == '#');
        // The cause ends.
    }
    while (q--) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        cout << p[c][d] - p[a - 1][d] - p[c][b - 1] + p[a - 1][b - 1] << "\n";
    }
}
