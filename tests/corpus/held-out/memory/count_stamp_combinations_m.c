// Class: N K
// Memory: K
// Input: N K; N lines: C; N <= 100; K, C <= 1000000

// Count the ways to pay postage K with N designs of stamps, each in unlimited supply.
#include <stdio.h>
#define MOD 1000000007

int ways[1000001]; // holds

int main() {
    int n, k, c;
    scanf("%d%d", &n, &k);
    ways[0] = 1;
    while (n--) {
        scanf("%d", &c);
        // The cause begins.
        for (int j = c; j <= k; j++) {
            ways[j] += ways[j - c];
            if (ways[j] >= MOD) ways[j] -= MOD;
        }
        // The cause ends.
    }
    printf("%d\n", ways[k]);
    return 0;
}
