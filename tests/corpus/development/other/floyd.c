// Class: N^3
// Input: matrix 500
// All shortest paths.
#include <stdio.h>
int d[500][500];
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &d[i][j]);
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            // The cause begins.
            for (int j = 0; j < n; j++)
                if (d[i][k] + d[k][j] < d[i][j])
                    d[i][j] = d[i][k] + d[k][j];
    // The cause ends.
    printf("%d\n", d[0][n - 1]);
}
