// Class: N log N + Q log N
// Input: N Q; A[N]; Q lines: L R; N, Q <= 200000; A <= 10^9; 1 <= L <= R <= 10^9
// For each customer, count the gifts whose price lies between L and R.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> price(n);
    for (auto &p : price) cin >> p;
    // The cause begins.
    sort(price.begin(), price.end());
    // The cause ends.
    while (q--) {
        int lo, hi;
        cin >> lo >> hi;
        // The cause begins.
        auto from = lower_bound(price.begin(), price.end(), lo);
        auto to = upper_bound(price.begin(), price.end(), hi);
        // The cause ends.
        cout << to - from << '\n';
    }
}
