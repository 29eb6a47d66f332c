// Class: N log N + M log M
// Input: N M; A[N]; B[M]; N, M <= 200000; A <= 10^9; B <= 10^9
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    vector<int> want(n), flat(m);
    for (int i = 0; i < n; i++) cin >> want[i];
    for (int i = 0; i < m; i++) cin >> flat[i];
    // The cause begins.
    sort(want.begin(), want.end());
    sort(flat.begin(), flat.end());
    // The cause ends.
    int happy = 0;
    for (int j = 0; j < m && happy < n; j++) {
        if (flat[j] >= want[happy]) happy++;
    }
    cout << happy << "\n";
}
