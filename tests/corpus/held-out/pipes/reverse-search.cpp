// Class: exponential
// It searches from the goal, without a memo.
#include <iostream>
using namespace std;

static int n, wall[70][70];

// The cause begins.
static long long back(int r, int c, int d) {
    if (r < 0 || c < 1 || wall[r][c])
        return 0;
    if (r == 0 && c == 1)
        return d == 0;
    if (d == 0)
        return back(r, c - 1, 0) + back(r, c - 1, 2);
    if (d == 1)
        return back(r - 1, c, 1) + back(r - 1, c, 2);
    if (r == 0 || wall[r - 1][c] || wall[r][c - 1])
        return 0;
    return back(r - 1, c - 1, 0) + back(r - 1, c - 1, 1) + back(r - 1, c - 1, 2);
}
// The cause ends.

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    cout << back(n - 1, n - 1, 0) + back(n - 1, n - 1, 1) + back(n - 1, n - 1, 2) << endl;
}
