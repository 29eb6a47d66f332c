// Class: N^3
// Memory: N^2
// Input: N; A[N]; N <= 500; A <= 10^6

// Joining two neighbouring lumps of clay costs their total weight. Print the least cost of making one lump.
#include <algorithm>
#include <iostream>
using namespace std;
using ll = long long;

int n;
ll pre[505];
ll memo[505][505]; // holds

ll go(int l, int r) {
    if (l == r) return 0;
    ll &ret = memo[l][r];
    if (ret) return ret;
    ll best = 4e18;
    // The cause begins.
    for (int mid = l; mid < r; mid++)
        best = min(best, go(l, mid) + go(mid + 1, r));
    // The cause ends.
    return ret = best + pre[r] - pre[l - 1];
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> pre[i];
        pre[i] += pre[i - 1];
    }
    cout << go(1, n) << '\n';
}
