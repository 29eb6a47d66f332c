// Class: N^2
// A memo in a hash table, whose growth can look like a logarithm.
#include <cstdio>
#include <unordered_map>
int n, wall[70][70];
std::unordered_map<int, unsigned long long> memo;
bool is_free(int r, int c) {
    return r < n && c < n && !wall[r][c];
}
unsigned long long go(int r, int c, int d) {
    if (r == n - 1 && c == n - 1)
        return 1;
    const int key = (r * n + c) * 3 + d;
    if (memo.count(key))
        return memo[key];
    unsigned long long sum = 0;
    if (d != 1 && is_free(r, c + 1))
        sum += go(r, c + 1, 0);
    if (d != 0 && is_free(r + 1, c))
        sum += go(r + 1, c, 1);
    if (is_free(r, c + 1) && is_free(r + 1, c) && is_free(r + 1, c + 1))
        sum += go(r + 1, c + 1, 2);
    return memo[key] = sum;
}
int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &wall[r][c]);
    printf("%llu\n", go(0, 1, 0));
}
