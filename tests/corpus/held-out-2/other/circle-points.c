// It counts the lattice points with x*x + y*y <= N by walking along a quarter of the circle's edge.
// Class: N^0.5
// Input: n 1000000000000000
#include <stdio.h>

int main(void) {
    long long n, y = 0, quarter = 0;
    scanf("%lld", &n);
    // The cause begins.
    while ((y + 1) * (y + 1) <= n)
        y++;
    for (long long x = 1; x * x <= n; x++) {
        while (x * x + y * y > n)
            y--;
        quarter += y + 1;
    }
    // The cause ends.
    printf("%lld\n", 4 * quarter + 1);
}
