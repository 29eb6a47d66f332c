// Class: N^2 M
// Input: N M; N lines: A[M]; N, M <= 500; 0 <= A <= 100
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Every field costs 50 and yields A. Find the rectangle with the best profit.
int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    for (auto &row : a)
        for (int &x : row) {
            cin >> x;
            x -= 50;
        }
    int best = a[0][0];
    for (int top = 0; top < n; top++) {
        vector<int> col(m, 0);
        for (int bottom = top; bottom < n; bottom++) {
            int cur = 0;
            // The cause begins.
            for (int j = 0; j < m; j++) {
                col[j] += a[bottom][j];
                cur = max(col[j], cur + col[j]);
                best = max(best, cur);
            }
            // The cause ends.
        }
    }
    cout << best << endl;
}
