// Class: N log N + Q
// Memory: N log N
// Input: N Q; H[N]; Q lines: L R; N, Q <= 200000; H <= 10^9; 1 <= L <= R <= N

// For each trip, print the lowest of the bridges L to R.
#include <algorithm>
#include <cstdio>
using namespace std;

const int MX = 200005;
int sp[18][MX]; // holds
int lg[MX];

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 0; i < n; i++) scanf("%d", &sp[0][i]);
    for (int i = 2; i <= n; i++) lg[i] = lg[i / 2] + 1;
    for (int k = 1; k <= lg[n]; k++) {
        // The cause begins.
        for (int i = 0; i + (1 << k) <= n; i++)
            sp[k][i] = min(sp[k - 1][i], sp[k - 1][i + (1 << (k - 1))]);
        // The cause ends.
    }
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        l--;
        int k = lg[r - l];
        printf("%d\n", min(sp[k][l], sp[k][r - (1 << k)]));
    }
}
