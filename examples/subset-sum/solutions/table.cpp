// reachable[i][sum] says whether some of the first i weights have that sum.
#include <cstdio>
#include <vector>

int main() {
    int n = 0;
    int capacity = 0;
    std::scanf("%d %d", &n, &capacity);
    std::vector<int> weights(n + 1);
    std::vector<std::vector<char>> reachable(n + 1, std::vector<char>(capacity + 1));
    reachable[0][0] = 1;
    for (int i = 1; i <= n; i++) {
        std::scanf("%d", &weights[i]);
        for (int sum = 0; sum <= capacity; sum++) {
            reachable[i][sum] =
                reachable[i - 1][sum] || (sum >= weights[i] && reachable[i - 1][sum - weights[i]]);
        }
    }
    int sum = capacity;
    while (!reachable[n][sum]) {
        sum--;
    }
    std::vector<int> places;
    for (int i = n; i >= 1; i--) {
        if (!reachable[i - 1][sum]) {
            places.push_back(i);
            sum -= weights[i];
        }
    }
    std::printf("%zu\n", places.size());
    for (int place : places) {
        std::printf("%d\n", place);
    }
}
