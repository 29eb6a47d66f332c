// It tries every start of the straight run that ends on a cell, and counts each run's walls afresh.
// Class: N^4
#include <stdio.h>
#include <stdlib.h>

static int walls_in(const int *first, int length, int step) {
    int walls = 0;
    // The cause begins.
    for (int i = 0; i < length; i++)
        walls += first[i * step];
    // The cause ends.
    return walls;
}

int main(void) {
    int n;
    scanf("%d", &n);
    int(*map)[n] = calloc(n, sizeof *map);
    unsigned long long(*slant)[n] = calloc(n, sizeof *slant);
    unsigned long long(*total)[n] = calloc(n, sizeof *total);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &map[r][c]);
    for (int c = 1; c < n && !map[0][c]; c++)
        total[0][c] = 1;
    for (int r = 1; r < n; r++)
        for (int c = 2; c < n; c++) {
            if (!map[r][c] && !map[r - 1][c] && !map[r][c - 1])
                slant[r][c] = total[r - 1][c - 1];
            total[r][c] = slant[r][c];
            for (int k = 0; k < c; k++)
                if (walls_in(&map[r][k + 1], c - k, 1) == 0)
                    total[r][c] += slant[r][k];
            for (int k = 0; k < r; k++)
                if (walls_in(&map[k + 1][c], r - k, n) == 0)
                    total[r][c] += slant[k][c];
        }
    printf("%llu\n", total[n - 1][n - 1]);
}
