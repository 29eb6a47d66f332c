// Class: N log N + Q log N
// Input: N; P[N]; Q; Q lines: X; N, Q <= 200000; P, X <= 10^9
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n;
    vector<int> p(n);
    for (int &x : p) cin >> x;
    // The cause begins.
    sort(p.begin(), p.end());
    // The cause ends.
    cin >> q;
    while (q--) {
        int x;
        cin >> x;
        // The cause begins.
        int cnt = upper_bound(p.begin(), p.end(), x) - p.begin();
        // The cause ends.
        cout << cnt << "\n";
    }
}
