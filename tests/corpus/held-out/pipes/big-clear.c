// Class: N^2
// A memo from the goal, in a table that is far larger than any board and is filled first.
#include <stdio.h>
#include <string.h>

static int n, wall[300][300];
static long long memo[300][300][3];

static long long ways(int r, int c, int d) {
    if (r < 1 || c < 2 || wall[r][c])
        return 0;
    if (r == 1 && c == 2)
        return d == 0;
    long long *known = &memo[r][c][d];
    if (*known != -1)
        return *known;
    if (d == 0)
        return *known = ways(r, c - 1, 0) + ways(r, c - 1, 2);
    if (d == 1)
        return *known = ways(r - 1, c, 1) + ways(r - 1, c, 2);
    if (wall[r - 1][c] || wall[r][c - 1])
        return *known = 0;
    return *known = ways(r - 1, c - 1, 0) + ways(r - 1, c - 1, 1) + ways(r - 1, c - 1, 2);
}

int main(void) {
    memset(memo, -1, sizeof memo);
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    printf("%lld\n", ways(n, n, 0) + ways(n, n, 1) + ways(n, n, 2));
}
