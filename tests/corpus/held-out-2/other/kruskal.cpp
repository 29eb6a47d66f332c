// It finds the weight of a minimum spanning tree by sorting the edges and joining disjoint sets.
// Class: N log N
// Input: graph 200000
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <tuple>
#include <vector>
using namespace std;

vector<int> parent;

int root(int v) {
    return parent[v] == v ? v : parent[v] = root(parent[v]);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<tuple<int, int, int>> edges(3 * n);
    for (auto &[weight, from, to] : edges)
        scanf("%d %d %d", &from, &to, &weight);
    // The cause begins.
    sort(edges.begin(), edges.end());
    // The cause ends.
    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    vector<int> members(n + 1, 1);
    long long total = 0;
    for (auto [weight, from, to] : edges) {
        int a = root(from), b = root(to);
        if (a == b)
            continue;
        if (members[a] < members[b])
            swap(a, b);
        parent[b] = a;
        members[a] += members[b];
        total += weight;
    }
    printf("%lld\n", total);
}
