// It keeps the waiting states in an ordered map, merges their counts and always expands the first.
// Class: N^2 log N
#include <iostream>
#include <map>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<vector<int>> wall(n + 1, vector<int>(n + 1, 1));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    map<tuple<int, int, int>, unsigned long long> waiting;
    waiting[{0, 1, 0}] = 1;
    unsigned long long answer = 0;
    while (!waiting.empty()) {
        auto [r, c, d] = waiting.begin()->first;
        unsigned long long ways = waiting.begin()->second;
        waiting.erase(waiting.begin());
        if (r == n - 1 && c == n - 1)
            answer += ways;
        // The cause begins.
        if (d != 1 && !wall[r][c + 1])
            waiting[{r, c + 1, 0}] += ways;
        if (d != 0 && !wall[r + 1][c])
            waiting[{r + 1, c, 1}] += ways;
        if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
            waiting[{r + 1, c + 1, 2}] += ways;
        // The cause ends.
    }
    cout << answer << '\n';
}
