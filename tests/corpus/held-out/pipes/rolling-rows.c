// Class: N^2
// It keeps two rows, and reads the board a character at a time.
#include <stdio.h>
#include <string.h>

static int next_cell(void) {
    int character = getchar();
    while (character != '0' && character != '1' && character != EOF) {
        character = getchar();
    }
    return character == '1';
}

int main(void) {
    static long long ways[2][34][3];
    static int wall[2][34];
    int n;
    if (scanf("%d", &n) != 1 || n > 32) {
        return 1;
    }
    for (int r = 1; r <= n; r++) {
        int now = r & 1, up = !now;
        memset(ways[now], 0, sizeof ways[now]);
        for (int c = 1; c <= n; c++) {
            wall[now][c] = next_cell();
            if (wall[now][c])
                continue;
            ways[now][c][0] = r == 1 && c == 2 ? 1 : ways[now][c - 1][0] + ways[now][c - 1][2];
            ways[now][c][1] = ways[up][c][1] + ways[up][c][2];
            if (!wall[up][c] && !wall[now][c - 1])
                ways[now][c][2] = ways[up][c - 1][0] + ways[up][c - 1][1] + ways[up][c - 1][2];
        }
    }
    printf("%lld\n", ways[n & 1][n][0] + ways[n & 1][n][1] + ways[n & 1][n][2]);
}
