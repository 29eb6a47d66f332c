// Class: exponential
// A search with the popular test of the goal cell.
#include <cstdio>
int n, wall[18][18], paths;
// The cause begins.
void dfs(int r, int c, int d) {
    if (r == n && c == n) {
        paths++;
        return;
    }
    const bool right = c < n && !wall[r][c + 1], down = r < n && !wall[r + 1][c];
    if (right && d != 1)
        dfs(r, c + 1, 0);
    if (down && d != 0)
        dfs(r + 1, c, 1);
    if (right && down && !wall[r + 1][c + 1])
        dfs(r + 1, c + 1, 2);
}
// The cause ends.
int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
    if (!wall[n][n])
        dfs(1, 2, 0);
    printf("%d\n", paths);
}
