// Class: N M
// Input: N M; N lines: G[M]; N, M <= 1000; G: letters .#
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (int i = 0; i < n; i++) cin >> g[i];
    int rooms = 0;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (g[i][j] != '.') continue;
            rooms++;
            g[i][j] = '#';
            q.push({i, j});
            // The cause begins.
            while (!q.empty()) {
                int x = q.front().first, y = q.front().second;
                q.pop();
                for (int d = 0; d < 4; d++) {
                    int nx = x + dx[d], ny = y + dy[d];
                    if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                    if (g[nx][ny] == '.') {
                        g[nx][ny] = '#';
                        q.push({nx, ny});
                    }
                }
            }
            // The cause ends.
        }
    }
    cout << rooms << endl;
}
