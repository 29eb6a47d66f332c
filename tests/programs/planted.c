/* A right solution with extra work of a known class. Its arrays end at MAX_N. */
#include <stdio.h>

enum { DEPTH = 0, HALVINGS = 0, DOUBLINGS = 0, MAX_N = 1024 };

static int n;
static int wall[MAX_N + 1][MAX_N + 1];
static unsigned long long ways[MAX_N + 1][MAX_N + 1][3];
static volatile int sink;

/* Takes width^depth steps. */
static void spend(int width, int depth) {
    for (int i = 0; depth > 0 && i < width; i++) {
        sink = i;
        spend(width, depth - 1);
    }
}

int main(void) {
    if (scanf("%d", &n) != 1 || n > MAX_N) {
        return 1;
    }
    ways[1][2][0] = 1;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n && scanf("%d", &wall[r][c]) == 1; c++) {
            spend(n, DEPTH);
            for (int left = HALVINGS ? n : 0; left > 1; left /= 2) {
                sink = left;
            }
            if (c > 2 && !wall[r][c]) {
                const unsigned long long *behind = ways[r - 1][c - 1];
                ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
                ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
                ways[r][c][2] = wall[r - 1][c] || wall[r][c - 1] ? 0 : behind[0] + behind[1] + behind[2];
            }
        }
    }
    spend(2, DOUBLINGS ? n + 4 : 0);
    printf("%llu\n", ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
    return 0;
}
