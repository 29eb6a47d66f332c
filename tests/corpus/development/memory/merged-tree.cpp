// Class: N log N
// Memory: N log N
// Input: N; A[N]; N <= 100000; A <= 10^9
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
vector<int> tree[1 << 18];
int a[100000];
void build(int node, int from, int to) {
    if (from == to) return tree[node].push_back(a[from]);
    int middle = (from + to) / 2;
    build(2 * node, from, middle);
    build(2 * node + 1, middle + 1, to);
    const vector<int> &left = tree[2 * node], &right = tree[2 * node + 1];
    merge(left.begin(), left.end(), right.begin(), right.end(), back_inserter(tree[node])); // holds
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    build(1, 0, n - 1);
    printf("%d\n", tree[1][n / 2]);
}
