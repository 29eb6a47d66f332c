// Class: exponential
// It enters only states from which the goal can be reached, so it is slow only where the paths are many.
#include <stdio.h>

static int n, free_cell[70][70], leads_on[70][70][3];

static int may_slant(int r, int c) {
    return free_cell[r][c + 1] && free_cell[r + 1][c] && free_cell[r + 1][c + 1];
}

// The cause begins.
static long long walk(int r, int c, int d) {
    if (!leads_on[r][c][d])
        return 0;
    if (r == n && c == n)
        return 1;
    long long paths = 0;
    if (d != 1)
        paths += walk(r, c + 1, 0);
    if (d != 0)
        paths += walk(r + 1, c, 1);
    if (free_cell[r][c + 1] && free_cell[r + 1][c])
        paths += walk(r + 1, c + 1, 2);
    return paths;
}
// The cause ends.

int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1, cell; c <= n && scanf("%d", &cell) == 1; c++)
            free_cell[r][c] = !cell;
    for (int r = n; r >= 1; r--)
        for (int c = n; c >= 1; c--)
            for (int d = 0; d < 3 && free_cell[r][c]; d++)
                leads_on[r][c][d] = (r == n && c == n) || (d != 1 && leads_on[r][c + 1][0]) ||
                                    (d != 0 && leads_on[r + 1][c][1]) ||
                                    (may_slant(r, c) && leads_on[r + 1][c + 1][2]);
    printf("%lld\n", walk(1, 2, 0));
}
