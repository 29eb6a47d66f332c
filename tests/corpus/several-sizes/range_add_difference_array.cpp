// Class: N + M
// Input: N M; M lines: L R X; N, M <= 200000; 1 <= L <= R <= N; X <= 10000
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> diff(n + 2, 0);
    for (int i = 0; i < m; i++) {
        int l, r, x;
        cin >> l >> r >> x;
        diff[l] += x;
        diff[r + 1] -= x;
    }
    long long cur = 0;
    // The cause begins.
    for (int i = 1; i <= n; i++) {
        cur += diff[i];
        cout << cur << " ";
    }
    // The cause ends.
    cout << endl;
    return 0;
}
