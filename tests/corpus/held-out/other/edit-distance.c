// Class: N^2
// Input: words 20000
#include <stdio.h>

static char a[20001], b[20001];
static int rows[2][20001];

int main(void) {
    int n;
    scanf("%d %20000s %20000s", &n, a, b);
    for (int j = 0; j <= n; j++)
        rows[0][j] = j;
    for (int i = 1; i <= n; i++) {
        int *row = rows[i & 1], *above = rows[~i & 1];
        row[0] = i;
        // The cause begins.
        for (int j = 1; j <= n; j++) {
            row[j] = above[j - 1] + (a[i - 1] != b[j - 1]);
            if (above[j] + 1 < row[j])
                row[j] = above[j] + 1;
            if (row[j - 1] + 1 < row[j])
                row[j] = row[j - 1] + 1;
        }
        // The cause ends.
    }
    printf("%d\n", rows[n & 1][n]);
}
