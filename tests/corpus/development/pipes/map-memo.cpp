// Class: N^2 log N
// A memo in a std::map.
#include <cstdio>
#include <map>
#include <tuple>
int n, wall[70][70];
std::map<std::tuple<int, int, int>, unsigned long long> memo;
bool is_free(int r, int c) {
    return r < n && c < n && !wall[r][c];
}
unsigned long long go(int r, int c, int d) {
    if (r == n - 1 && c == n - 1)
        return 1;
    // The cause begins.
    auto known = memo.find({r, c, d});
    if (known != memo.end())
        return known->second;
    // The cause ends.
    unsigned long long sum = 0;
    if (d != 1 && is_free(r, c + 1))
        sum += go(r, c + 1, 0);
    if (d != 0 && is_free(r + 1, c))
        sum += go(r + 1, c, 1);
    if (is_free(r, c + 1) && is_free(r + 1, c) && is_free(r + 1, c + 1))
        sum += go(r + 1, c + 1, 2);
    // The cause begins.
    return memo[{r, c, d}] = sum;
    // The cause ends.
}
int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &wall[r][c]);
    printf("%llu\n", go(0, 1, 0));
}
