// Depth-first search: it walks every path.
#include <cstdio>
#include <vector>
using namespace std;

enum Direction { RIGHT, DOWN, DIAGONAL };
int n;
vector<vector<int>> wall;
long long paths;

void walk(int r, int c, Direction direction) {
    if (r == n && c == n) {
        paths++;
        return;
    }
    if (direction != DOWN && !wall[r][c + 1]) {
        walk(r, c + 1, RIGHT);
    }
    if (direction != RIGHT && !wall[r + 1][c]) {
        walk(r + 1, c, DOWN);
    }
    if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1]) {
        walk(r + 1, c + 1, DIAGONAL);
    }
}

int main() {
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    wall.assign(n + 2, vector<int>(n + 2, 1));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n && scanf("%d", &wall[r][c]) == 1; c++) {
        }
    }
    walk(1, 2, RIGHT);
    printf("%lld\n", paths);
}
