// It solves the linear system whose right-hand sides are all 1, by Gaussian elimination with pivoting.
// Class: N^3
// Input: matrix 1000
#include <math.h>
#include <stdio.h>

static double a[1000][1001], x[1000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            scanf("%lf", &a[i][j]);
        a[i][n] = 1;
    }
    for (int k = 0; k < n; k++) {
        int pivot = k;
        for (int i = k + 1; i < n; i++)
            if (fabs(a[i][k]) > fabs(a[pivot][k]))
                pivot = i;
        for (int j = k; j <= n; j++) {
            double kept = a[k][j];
            a[k][j] = a[pivot][j];
            a[pivot][j] = kept;
        }
        for (int i = k + 1; i < n; i++) {
            double factor = a[i][k] / a[k][k];
            // The cause begins.
            for (int j = k; j <= n; j++)
                a[i][j] -= factor * a[k][j];
            // The cause ends.
        }
    }
    for (int i = n - 1; i >= 0; i--) {
        x[i] = a[i][n];
        for (int j = i + 1; j < n; j++)
            x[i] -= a[i][j] * x[j];
        x[i] /= a[i][i];
    }
    for (int i = 0; i < n; i++)
        printf("%.6f\n", x[i]);
}
