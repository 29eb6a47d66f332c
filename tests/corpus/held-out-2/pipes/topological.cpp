// It builds the graph of states in growing hash tables and counts its paths in topological order.
// Class: N^2
#include <iostream>
#include <queue>
#include <unordered_map>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> wall(n + 1, vector<int>(n + 1, 1));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    auto id = [&](int r, int c, int d) { return (r * n + c) * 3 + d; };
    unordered_map<int, vector<int>> edges;
    unordered_map<int, int> indegree;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int d = 0; d < 3; d++) {
                vector<int> &out = edges[id(r, c, d)];
                if (d != 1 && !wall[r][c + 1])
                    out.push_back(id(r, c + 1, 0));
                if (d != 0 && !wall[r + 1][c])
                    out.push_back(id(r + 1, c, 1));
                if (!wall[r][c + 1] && !wall[r + 1][c] && !wall[r + 1][c + 1])
                    out.push_back(id(r + 1, c + 1, 2));
                for (int to : out)
                    indegree[to]++;
            }
    queue<int> ready;
    for (int state = 0; state < 3 * n * n; state++)
        if (!indegree.count(state))
            ready.push(state);
    unordered_map<int, unsigned long long> ways{{id(0, 1, 0), 1}};
    for (; !ready.empty(); ready.pop())
        for (int to : edges[ready.front()]) {
            ways[to] += ways[ready.front()];
            if (--indegree[to] == 0)
                ready.push(to);
        }
    int goal = id(n - 1, n - 1, 0);
    cout << ways[goal] + ways[goal + 1] + ways[goal + 2] << '\n';
}
