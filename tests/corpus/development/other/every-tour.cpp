// Class: factorial
// Input: matrix 12
// The shortest tour, by trying every order.
#include <algorithm>
#include <cstdio>
#include <numeric>
int d[12][12], order[12];
int main() {
    int n, best = 1000000;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &d[i][j]);
    std::iota(order, order + n, 0);
    // The cause begins.
    do {
        int length = 0;
        for (int i = 0; i < n; i++)
            length += d[order[i]][order[(i + 1) % n]];
        best = std::min(best, length);
    } while (std::next_permutation(order, order + n));
    // The cause ends.
    printf("%d\n", best);
}
