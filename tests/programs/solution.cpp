// MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr int MODE = 0;

static int n;
static std::vector<std::vector<char>> blocked;

static long long dfs(int y, int x, char facing) {
    if (blocked[y][x] || (facing == 'd' && (blocked[y - 1][x] || blocked[y][x - 1]))) {
        return 0;
    }
    if (y == n && x == n) {
        return 1;
    }
    return (facing != 'v' ? dfs(y, x + 1, 'h') : 0) + (facing != 'h' ? dfs(y + 1, x, 'v') : 0) +
           dfs(y + 1, x + 1, 'd');
}

static std::uint64_t dp() {
    std::vector<std::array<std::uint64_t, 3>> above(n + 1), here(n + 1);
    here[2][0] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 3; x <= n; x++) {
            if (!blocked[y][x]) {
                const bool clear = !blocked[y - 1][x] && !blocked[y][x - 1];
                here[x] = {here[x - 1][0] + here[x - 1][2], above[x][1] + above[x][2],
                           clear ? above[x - 1][0] + above[x - 1][1] + above[x - 1][2] : 0};
            }
        }
        above = here;
        here.assign(n + 1, {});
    }
    return above[n][0] + above[n][1] + above[n][2];
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> n;
    blocked.assign(n + 2, std::vector<char>(n + 2, 1));
    for (int y = 1; y <= n; y++) {
        for (int x = 1, value = 0; x <= n && std::cin >> value; x++) {
            blocked[y][x] = static_cast<char>(value && !(MODE == 3 && y == n && x == n));
        }
    }
    if (MODE == 1) {
        std::cout << static_cast<std::int32_t>(dp());
    } else {
        std::cout << (MODE == 2 ? dfs(1, 2, 'h') : dp());
    }
}
