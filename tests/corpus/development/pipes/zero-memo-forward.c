// Class: exponential
/* A memo from the start that takes 0 for "not computed yet". */
#include <stdio.h>
static int n, b[34][34];
static long long memo[34][34][3];
// The cause begins.
static long long go(int r, int c, int d) {
    if (r == n - 1 && c == n - 1)
        return 1;
    if (memo[r][c][d])
        return memo[r][c][d];
    int right = c + 1 < n && !b[r][c + 1], down = r + 1 < n && !b[r + 1][c];
    long long s = 0;
    if (right && d != 1)
        s += go(r, c + 1, 0);
    if (down && d != 0)
        s += go(r + 1, c, 1);
    if (right && down && !b[r + 1][c + 1])
        s += go(r + 1, c + 1, 2);
    return memo[r][c][d] = s;
    // The cause ends.
}
int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &b[r][c]);
    printf("%lld\n", go(0, 1, 0));
}
