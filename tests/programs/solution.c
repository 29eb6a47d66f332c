/* MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal. */
#include <stdio.h>

enum { MODE = 0, MAX_N = 1024 };

static int n;
static char open_cell[MAX_N + 2][MAX_N + 2];
static unsigned long long ways[2][MAX_N + 2][3];

static unsigned long long search(int r, int c, int direction) {
    unsigned long long paths = r == n && c == n;
    if (direction != 1 && open_cell[r][c + 1]) {
        paths += search(r, c + 1, 0);
    }
    if (direction != 0 && open_cell[r + 1][c]) {
        paths += search(r + 1, c, 1);
    }
    if (open_cell[r][c + 1] && open_cell[r + 1][c] && open_cell[r + 1][c + 1]) {
        paths += search(r + 1, c + 1, 2);
    }
    return paths;
}

static unsigned long long table(void) {
    ways[1][2][0] = 1;
    for (int r = 1; r <= n; r++) {
        unsigned long long(*row)[3] = ways[r % 2];
        unsigned long long(*up)[3] = ways[(r - 1) % 2];
        for (int c = 3; c <= n; c++) {
            const int swept = open_cell[r][c] && open_cell[r - 1][c] && open_cell[r][c - 1];
            row[c][0] = open_cell[r][c] ? row[c - 1][0] + row[c - 1][2] : 0;
            row[c][1] = open_cell[r][c] ? up[c][1] + up[c][2] : 0;
            row[c][2] = swept ? up[c - 1][0] + up[c - 1][1] + up[c - 1][2] : 0;
        }
        up[2][0] = 0;
    }
    return ways[n % 2][n][0] + ways[n % 2][n][1] + ways[n % 2][n][2];
}

int main(void) {
    int wall = 0;
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    for (int cell = 0; cell < n * n && scanf("%d", &wall) == 1; cell++) {
        open_cell[cell / n + 1][cell % n + 1] = (char)(!wall || (MODE == 3 && cell == n * n - 1));
    }
    const unsigned long long paths = MODE == 2 ? search(1, 2, 0) : table();
    printf("%llu\n", MODE == 1 ? (unsigned)paths : paths);
    return 0;
}
