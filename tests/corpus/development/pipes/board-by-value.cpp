// Class: N^4
// A memo that copies the whole board in each call.
#include <iostream>
#include <vector>
using namespace std;
int n;
long long memo[34][34][3];
bool known[34][34][3];
// The cause begins.
long long go(vector<vector<int>> wall, int r, int c, int d) {
    if (r == n && c == n)
        return 1;
    if (known[r][c][d])
        return memo[r][c][d];
    long long sum = 0;
    if (d != 1 && !wall[r][c + 1])
        sum += go(wall, r, c + 1, 0);
    if (d != 0 && !wall[r + 1][c])
        sum += go(wall, r + 1, c, 1);
    if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
        sum += go(wall, r + 1, c + 1, 2);
    // The cause ends.
    known[r][c][d] = true;
    return memo[r][c][d] = sum;
}
int main() {
    cin >> n;
    vector<vector<int>> wall(n + 2, vector<int>(n + 2, 1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            cin >> wall[r][c];
    cout << go(wall, 1, 2, 0) << '\n';
}
