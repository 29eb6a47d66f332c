// Memoized recursion: the paths from a state to the goal, each state worked out once.
#include <cstdio>
#include <vector>
using namespace std;

enum Direction { RIGHT, DOWN, DIAGONAL };
int n;
vector<vector<int>> wall;
vector<unsigned long long> memo;
vector<bool> known;

unsigned long long paths(int r, int c, Direction direction) {
    if (r == n && c == n) {
        return 1;
    }
    const int state = (r * (n + 1) + c) * 3 + direction;
    if (!known[state]) {
        known[state] = true;
        if (direction != DOWN && !wall[r][c + 1]) {
            memo[state] += paths(r, c + 1, RIGHT);
        }
        if (direction != RIGHT && !wall[r + 1][c]) {
            memo[state] += paths(r + 1, c, DOWN);
        }
        if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1]) {
            memo[state] += paths(r + 1, c + 1, DIAGONAL);
        }
    }
    return memo[state];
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
    memo.resize(wall.size() * wall.size() * 3);
    known.resize(memo.size());
    printf("%llu\n", paths(1, 2, RIGHT));
}
