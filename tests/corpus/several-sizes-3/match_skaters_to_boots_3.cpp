// Class: N log N + M log M
// Input: N M; A[N]; B[M]; N, M <= 200000; A, B <= 10^9
// A skater can wear boots of at least their own size. Print how many skaters can get boots.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
#define all(v) (v).begin(), (v).end()

void solve() {
    int n, m;
    cin >> n >> m;
    vector<int> feet(n), boots(m);
    for (int i = 0; i < n; i++) cin >> feet[i];
    for (int i = 0; i < m; i++) cin >> boots[i];
    // The cause begins.
    sort(all(feet));
    sort(all(boots));
    // The cause ends.
    int served = 0;
    for (int b : boots) {
        if (served < n && feet[served] <= b) served++;
    }
    cout << served << "\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    solve();
}
