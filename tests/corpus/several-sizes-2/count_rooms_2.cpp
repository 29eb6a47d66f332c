// Class: N M
// Input: N M; N lines: G[M]; N, M <= 1000; G: letters .#
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &s : g) cin >> s;
    int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    int rooms = 0;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (g[i][j] != '.') continue;
            rooms++;
            g[i][j] = '#';
            q.push({i, j});
            // The cause begins.
            while (!q.empty()) {
                pair<int, int> c = q.front();
                q.pop();
                for (int k = 0; k < 4; k++) {
                    int x = c.first + dx[k], y = c.second + dy[k];
                    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] != '.') continue;
                    g[x][y] = '#';
                    q.push({x, y});
                }
            }
            // The cause ends.
        }
    cout << rooms << endl;
}
