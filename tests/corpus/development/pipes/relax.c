// Class: N^3
// It sweeps the whole table once for each of the 2N moves. Its arrays end at N=16.
#include <stdio.h>
#include <string.h>
int wall[18][18], now[18][18][3], next[18][18][3];
int main(void) {
    int n, total = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    now[1][2][0] = 1;
    for (int move = 0; move < 2 * n; move++) {
        // The cause begins.
        for (int r = 1; r <= n; r++)
            for (int c = 2; c <= n; c++) {
                const int *slant = now[r - 1][c - 1];
                next[r][c][0] = wall[r][c] ? 0 : now[r][c - 1][0] + now[r][c - 1][2];
                next[r][c][1] = wall[r][c] ? 0 : now[r - 1][c][1] + now[r - 1][c][2];
                next[r][c][2] =
                    wall[r][c] || wall[r - 1][c] || wall[r][c - 1] ? 0 : slant[0] + slant[1] + slant[2];
            }
        // The cause ends.
        memcpy(now, next, sizeof now);
        total += now[n][n][0] + now[n][n][1] + now[n][n][2];
    }
    printf("%d\n", total);
}
