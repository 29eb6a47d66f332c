// Class: N log N
// Input: graph 200000
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
using Entry = pair<long long, int>;

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<pair<int, int>>> edges(n + 1);
    for (int from, to, weight; scanf("%d %d %d", &from, &to, &weight) == 3;) {
        edges[from].push_back({to, weight});
        edges[to].push_back({from, weight});
    }
    vector<long long> distance(n + 1, 1LL << 60);
    priority_queue<Entry, vector<Entry>, greater<>> nearest;
    nearest.push({distance[1] = 0, 1});
    while (!nearest.empty()) {
        auto [far, vertex] = nearest.top();
        // The cause begins.
        nearest.pop();
        // The cause ends.
        if (far > distance[vertex])
            continue;
        for (auto [to, weight] : edges[vertex])
            if (far + weight < distance[to])
                nearest.push({distance[to] = far + weight, to});
    }
    printf("%lld\n", distance[n]);
}
