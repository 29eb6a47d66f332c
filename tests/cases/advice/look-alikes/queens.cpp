// input: N; N <= 11
#include <cstdio>

int n;
bool column[16], rising[32], falling[32];

int place(int row) {
    if (row == n) {
        return 1;
    }
    int ways = 0;
    for (int c = 0; c < n; c++) {
        if (!column[c] && !rising[row + c] && !falling[row - c + n]) {
            column[c] = rising[row + c] = falling[row - c + n] = true;
            ways += place(row + 1);
            column[c] = rising[row + c] = falling[row - c + n] = false;
        }
    }
    return ways;
}

int main() {
    std::scanf("%d", &n);
    std::printf("%d\n", place(0));
}
