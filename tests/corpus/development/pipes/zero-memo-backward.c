// Class: exponential
/* A memo from the goal that takes 0 for "not computed yet". */
#include <stdio.h>
static int n, wall[34][34];
static long long memo[34][34][3];
// The cause begins.
static long long ways(int r, int c, int d) {
    if (r < 1 || c < 2 || wall[r][c])
        return 0;
    if (memo[r][c][d])
        return memo[r][c][d];
    long long s = 0;
    if (d == 0)
        s = ways(r, c - 1, 0) + ways(r, c - 1, 2);
    else if (d == 1)
        s = ways(r - 1, c, 1) + ways(r - 1, c, 2);
    else if (!wall[r - 1][c] && !wall[r][c - 1])
        s = ways(r - 1, c - 1, 0) + ways(r - 1, c - 1, 1) + ways(r - 1, c - 1, 2);
    return memo[r][c][d] = s;
    // The cause ends.
}
int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    memo[1][2][0] = 1;
    printf("%lld\n", ways(n, n, 0) + ways(n, n, 1) + ways(n, n, 2));
}
