// Class: N^2 log N
// It sorts the free cells by their distance from the start, and fills the table in that order.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

static int wall[70][70];
static unsigned long long ways[70][70][3];

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> cells;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            scanf("%d", &wall[r][c]);
            if (!wall[r][c] && c > 2)
                cells.push_back({r + c, r});
        }
    // The cause begins.
    sort(cells.begin(), cells.end());
    // The cause ends.
    ways[1][2][0] = 1;
    for (auto [sum, r] : cells) {
        int c = sum - r;
        ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
        ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
        if (!wall[r - 1][c] && !wall[r][c - 1])
            ways[r][c][2] = ways[r - 1][c - 1][0] + ways[r - 1][c - 1][1] + ways[r - 1][c - 1][2];
    }
    printf("%llu\n", ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
}
