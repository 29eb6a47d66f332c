// The table: ways[r][c][d] counts the paths that end on that cell, pointing right, down or diagonally.
#include <array>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n = 0;
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    vector<vector<int>> wall(n + 1, vector<int>(n + 1));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n && scanf("%d", &wall[r][c]) == 1; c++) {
        }
    }
    vector<vector<array<unsigned long long, 3>>> ways(n + 1, vector<array<unsigned long long, 3>>(n + 1));
    ways[1][2][0] = 1;
    for (int r = 1; r <= n; r++) {
        for (int c = 3; c <= n; c++) {
            if (wall[r][c]) {
                continue;
            }
            ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
            ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
            if (!wall[r - 1][c] && !wall[r][c - 1]) {
                ways[r][c][2] = ways[r - 1][c - 1][0] + ways[r - 1][c - 1][1] + ways[r - 1][c - 1][2];
            }
        }
    }
    printf("%llu\n", ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
}
