// Class: N M + Q
// Input: N M Q; N lines: G[M]; Q lines: A B C D; N, M <= 1500; Q <= 200000; G: letters ..#; 1 <= A <= C <= N; 1 <= B <= D <= M
// Count the rocks in each plot with corners (A, B) and (C, D).
#include <iostream>
#include <string>
using namespace std;

int pre[1502][1502];

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m, q;
    cin >> n >> m >> q;
    for (int i = 1; i <= n; i++)
    {
        string row;
        cin >> row;
        for (int j = 1; j <= m; j++)
            pre[i][j] = pre[i - 1][j] + pre[i][j - 1] - pre[i - 1][j - 1] + (row[j - 1] == '#');
    }
    while (q--)
    {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        cout << pre[c][d] - pre[a - 1][d] - pre[c][b - 1] + pre[a - 1][b - 1] << "\n";
    }
}
