// Class: log N
// Input: n 1000000000000000000
/* Closed walks of length N from one corner of a hexagon, modulo 9973, by squaring a matrix. */
#include <stdio.h>

typedef struct {
    int at[6][6];
} Matrix;

__attribute__((noinline)) static Matrix times(Matrix a, Matrix b) {
    Matrix c = {0};
    for (int i = 0; i < 6; i++)
        // The cause begins.
        for (int j = 0; j < 6; j++)
            for (int k = 0; k < 6; k++)
                c.at[i][j] = (c.at[i][j] + a.at[i][k] * b.at[k][j]) % 9973;
    // The cause ends.
    return c;
}

int main(void) {
    long long n;
    Matrix all = {0}, step = {0};
    scanf("%lld", &n);
    for (int i = 0; i < 6; i++)
        all.at[i][i] = step.at[i][(i + 1) % 6] = step.at[(i + 1) % 6][i] = 1;
    for (; n > 0; n /= 2) {
        if (n % 2)
            all = times(all, step);
        step = times(step, step);
    }
    printf("%d\n", all.at[0][0]);
}
