// Breadth-first search with an object for each node, and no visited set: it walks every path.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

enum Direction { RIGHT, DOWN, DIAGONAL };
struct Pipe {
    int r, c;
    Direction direction;
};
int n;
vector<vector<int>> wall;

int main() {
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    wall.assign(n + 2, vector<int>(n + 2, 1));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n && scanf("%d", &wall[r][c]) == 1; c++) {
        }
    }
    long long paths = 0;
    queue<Pipe> waiting;
    for (waiting.push({1, 2, RIGHT}); !waiting.empty(); waiting.pop()) {
        const auto [r, c, direction] = waiting.front();
        paths += r == n && c == n;
        if (direction != DOWN && !wall[r][c + 1]) {
            waiting.push({r, c + 1, RIGHT});
        }
        if (direction != RIGHT && !wall[r + 1][c]) {
            waiting.push({r + 1, c, DOWN});
        }
        if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1]) {
            waiting.push({r + 1, c + 1, DIAGONAL});
        }
    }
    printf("%lld\n", paths);
}
