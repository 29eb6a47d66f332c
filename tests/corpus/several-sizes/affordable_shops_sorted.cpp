// Class: N log N + Q log N
// Input: N; P[N]; Q; Q lines: X; N <= 200000; Q <= 100000; P <= 10^9; X <= 10^9
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> price(n);
    for (int &p : price) cin >> p;
    // The cause begins.
    sort(price.begin(), price.end());
    // The cause ends.
    int q;
    cin >> q;
    while (q--) {
        int money;
        cin >> money;
        cout << upper_bound(price.begin(), price.end(), money) - price.begin() << '\n';
    }
}
