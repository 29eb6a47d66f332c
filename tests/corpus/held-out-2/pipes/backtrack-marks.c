// It backtracks with a visited array, which it clears on the way back and which never prunes anything.
// Class: exponential
#include <stdio.h>

static const int dr[3] = {0, 1, 1}, dc[3] = {1, 1, 0};
static int n, map[130][130], visited[130][130];
static long long answer;

// The cause begins.
static void dfs(int r, int c, int direction) {
    if (r == n - 1 && c == n - 1) {
        answer++;
        return;
    }
    for (int d = 0; d < 3; d++) {
        if (d - direction == 2 || direction - d == 2)
            continue;
        int nr = r + dr[d], nc = c + dc[d];
        if (nr >= n || nc >= n || map[nr][nc] || visited[nr][nc])
            continue;
        if (d == 1 && (map[r][nc] || map[nr][c]))
            continue;
        visited[nr][nc] = 1;
        dfs(nr, nc, d);
        visited[nr][nc] = 0;
    }
}
// The cause ends.

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &map[r][c]);
    dfs(0, 1, 0);
    printf("%lld\n", answer);
}
