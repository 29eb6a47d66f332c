// It searches down to the middle row, searches on once from each state there, and multiplies the counts.
// Class: exponential
#include <array>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<vector<int>> wall;
vector<array<unsigned long long, 3>> arrivals;

// The cause begins.
unsigned long long explore(int r, int c, int d, int stop_row) {
    if (r == stop_row) {
        arrivals[c][d]++;
        return 0;
    }
    unsigned long long ways = r == n - 1 && c == n - 1;
    if (d != 1 && !wall[r][c + 1])
        ways += explore(r, c + 1, 0, stop_row);
    if (d != 0 && !wall[r + 1][c])
        ways += explore(r + 1, c, 1, stop_row);
    if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
        ways += explore(r + 1, c + 1, 2, stop_row);
    return ways;
}
// The cause ends.

int main() {
    cin >> n;
    wall.assign(n + 1, vector<int>(n + 1, 1));
    arrivals.resize(n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    explore(0, 1, 0, n / 2);
    unsigned long long answer = 0;
    for (int c = 0; c < n; c++)
        for (int d = 0; d < 3; d++)
            if (arrivals[c][d])
                answer += arrivals[c][d] * explore(n / 2, c, d, -1);
    cout << answer << '\n';
}
