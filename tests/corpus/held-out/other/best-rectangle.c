// Class: N^4
// Input: matrix 300
#include <stdio.h>

static int sums[301][301];

int main(void) {
    int n, best = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1, value; c <= n && scanf("%d", &value) == 1; c++)
            sums[r][c] = value - 50 + sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1];
    for (int top = 0; top < n; top++)
        for (int bottom = top + 1; bottom <= n; bottom++)
            for (int left = 0; left < n; left++)
                // The cause begins.
                for (int right = left + 1; right <= n; right++) {
                    int sum = sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left];
                    if (sum > best)
                        best = sum;
                }
    // The cause ends.
    printf("%d\n", best);
}
