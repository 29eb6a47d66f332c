#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<std::vector<int>> d(n, std::vector<int>(n));
    unsigned x = 1;
    for (auto &row : d)
        for (int &cell : row) cell = 1 + (x = x * 1664525 + 1013904223) / 4096;
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (d[i][k] + d[k][j] < d[i][j]) d[i][j] = d[i][k] + d[k][j];
    printf("%d\n", d[0][n - 1]);
}
