// It pushes each cell's counts on to the three cells that follow it.
// Class: N^2
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int(*open)[n + 2] = calloc(n + 2, sizeof *open);
    unsigned long long(*dp)[n + 2][3] = calloc(n + 2, sizeof *dp);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            int cell;
            scanf("%d", &cell);
            open[i][j] = cell == 0;
        }
    dp[1][2][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 2; j <= n; j++) {
            unsigned long long *here = dp[i][j];
            if (open[i][j + 1])
                dp[i][j + 1][0] += here[0] + here[2];
            if (open[i + 1][j])
                dp[i + 1][j][1] += here[1] + here[2];
            if (open[i][j + 1] && open[i + 1][j] && open[i + 1][j + 1])
                dp[i + 1][j + 1][2] += here[0] + here[1] + here[2];
        }
    printf("%llu\n", dp[n][n][0] + dp[n][n][1] + dp[n][n][2]);
}
