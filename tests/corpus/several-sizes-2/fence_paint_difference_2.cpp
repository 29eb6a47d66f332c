// Class: N + M
// Input: N M; M lines: L R X; N, M <= 200000; X <= 1000; 1 <= L <= R <= N
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> d(n + 2, 0);
    for (int i = 0; i < m; i++) {
        int l, r, x;
        cin >> l >> r >> x;
        d[l] += x;
        d[r + 1] -= x;
    }
    long long cur = 0;
    for (int i = 1; i <= n; i++) {
        cur += d[i];
        cout << cur << (i == n ? "\n" : " ");
    }
}
