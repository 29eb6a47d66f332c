// Class: N^3
// It counts the paths of each length in turn, with a pass over the board for each.
#include <array>
#include <iostream>
#include <vector>
using namespace std;
using Table = vector<vector<array<unsigned long long, 3>>>;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<vector<int>> wall(n + 1, vector<int>(n + 1, 1));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    Table now(n + 1, Table::value_type(n + 1));
    now[0][1][0] = 1;
    unsigned long long answer = 0;
    for (int moves = 0; moves < 2 * n; moves++) {
        // The cause begins.
        Table next(n + 1, Table::value_type(n + 1));
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                auto [across, down, slant] = now[r][c];
                if (!wall[r][c + 1])
                    next[r][c + 1][0] += across + slant;
                if (!wall[r + 1][c])
                    next[r + 1][c][1] += down + slant;
                if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
                    next[r + 1][c + 1][2] += across + down + slant;
            }
        // The cause ends.
        now.swap(next);
        answer += now[n - 1][n - 1][0] + now[n - 1][n - 1][1] + now[n - 1][n - 1][2];
    }
    cout << answer << '\n';
}
