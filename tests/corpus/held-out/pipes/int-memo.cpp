// Class: N^2
// A memo from the start, with 32-bit counts and vectors of the board's size.
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> wall(n + 1, vector<int>(n + 1, 1));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    vector<unsigned> memo(n * n * 3);
    vector<bool> known(n * n * 3);
    function<unsigned(int, int, int)> go = [&](int r, int c, int d) -> unsigned {
        if (r == n - 1 && c == n - 1)
            return 1;
        int state = (r * n + c) * 3 + d;
        if (known[state])
            return memo[state];
        unsigned paths = 0;
        if (d != 1 && !wall[r][c + 1])
            paths += go(r, c + 1, 0);
        if (d != 0 && !wall[r + 1][c])
            paths += go(r + 1, c, 1);
        if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
            paths += go(r + 1, c + 1, 2);
        known[state] = true;
        return memo[state] = paths;
    };
    cout << go(0, 1, 0) << '\n';
}
