// Class: N^2
// The textbook table, read with iostream.
#include <iostream>
using namespace std;
int wall[33][33];
long long d[33][33][3];
int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> wall[i][j];
    d[1][2][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 3; j <= n; j++) {
            if (wall[i][j])
                continue;
            d[i][j][0] = d[i][j - 1][0] + d[i][j - 1][2];
            d[i][j][1] = d[i - 1][j][1] + d[i - 1][j][2];
            if (!wall[i - 1][j] && !wall[i][j - 1])
                d[i][j][2] = d[i - 1][j - 1][0] + d[i - 1][j - 1][1] + d[i - 1][j - 1][2];
        }
    cout << d[n][n][0] + d[n][n][1] + d[n][n][2] << '\n';
}
