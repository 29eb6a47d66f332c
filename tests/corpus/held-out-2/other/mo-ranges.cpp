// It reads neighbouring numbers as the ends of ranges and counts each range's values by Mo's algorithm.
// Class: N^1.5
// Input: small-numbers 200000
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n + 1), seen(n + 1);
    for (int i = 1; i <= n; i++)
        cin >> a[i];
    vector<pair<int, int>> ranges;
    for (int i = 1; i < n; i++)
        ranges.emplace_back(min(a[i], a[i + 1]), max(a[i], a[i + 1]));
    int block = sqrt(n);
    sort(ranges.begin(), ranges.end(), [&](auto x, auto y) {
        if (x.first / block != y.first / block)
            return x.first < y.first;
        return x.second < y.second;
    });
    int low = 1, high = 0, distinct = 0;
    long long total = 0;
    for (auto [from, to] : ranges) {
        // The cause begins.
        while (high < to)
            distinct += seen[a[++high]]++ == 0;
        while (low > from)
            distinct += seen[a[--low]]++ == 0;
        while (high > to)
            distinct -= --seen[a[high--]] == 0;
        while (low < from)
            distinct -= --seen[a[low++]] == 0;
        // The cause ends.
        total += distinct;
    }
    cout << total << '\n';
}
