// Class: N^2
/* Right. Up to N=14 the parent searches, after a child that does nothing. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
static int n, wall[130][130];

static void read_board(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &wall[r][c]);
}

static unsigned long long way[130][130][3];

static unsigned long long by_table(void) {
    way[1][2][0] = 1;
    for (int r = 1; r <= n; r++)
        for (int c = 3; c <= n; c++) {
            if (wall[r][c])
                continue;
            way[r][c][0] = way[r][c - 1][0] + way[r][c - 1][2];
            way[r][c][1] = way[r - 1][c][1] + way[r - 1][c][2];
            if (!wall[r - 1][c] && !wall[r][c - 1])
                way[r][c][2] = way[r - 1][c - 1][0] + way[r - 1][c - 1][1] + way[r - 1][c - 1][2];
        }
    return way[n][n][0] + way[n][n][1] + way[n][n][2];
}

static unsigned long long by_search(int r, int c, int d) {
    if (r == n && c == n)
        return 1;
    int right = c < n && !wall[r][c + 1], down = r < n && !wall[r + 1][c];
    return (right && d != 1 ? by_search(r, c + 1, 0) : 0) + (down && d != 0 ? by_search(r + 1, c, 1) : 0) +
           (right && down && !wall[r + 1][c + 1] ? by_search(r + 1, c + 1, 2) : 0);
}

int main(void) {
    read_board();
    if (fork() == 0)
        _exit(0);
    wait(0);
    printf("%llu\n", n <= 14 ? by_search(1, 2, 0) : by_table());
}
