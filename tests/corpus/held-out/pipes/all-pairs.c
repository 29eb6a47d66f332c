// Class: N^4
// For each cell it looks through all cells for its neighbours. Its arrays end at 16.
#include <stdio.h>

static int n, wall[17][17], ways[17][17][3];

static void gather(int r, int c) {
    // The cause begins.
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) {
            const int *from = ways[y][x];
            if (y == r && x == c - 1)
                ways[r][c][0] += from[0] + from[2];
            if (y == r - 1 && x == c)
                ways[r][c][1] += from[1] + from[2];
            if (y == r - 1 && x == c - 1 && !wall[y][c] && !wall[r][x])
                ways[r][c][2] += from[0] + from[1] + from[2];
        }
    // The cause ends.
}

int main(void) {
    if (scanf("%d", &n) != 1 || n > 16)
        return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    ways[1][2][0] = 1;
    for (int r = 1; r <= n; r++)
        for (int c = 3; c <= n; c++)
            if (!wall[r][c])
                gather(r, c);
    printf("%d\n", ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
}
