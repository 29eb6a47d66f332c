// Class: N^2 M
// Input: N M; N lines: A[M]; N, M <= 500; 0 <= A <= 200
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Every cell costs 100 to rent. Find the most profitable rectangle.
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    for (auto &row : a)
        for (int &x : row) {
            cin >> x;
            x -= 100;
        }
    int best = a[0][0];
    for (int top = 0; top < n; top++) {
        vector<int> col(m, 0);
        for (int bottom = top; bottom < n; bottom++) {
            int cur = 0;
            // The cause begins.
            for (int j = 0; j < m; j++) {
                col[j] += a[bottom][j];
                cur = max(cur, 0) + col[j];
                best = max(best, cur);
            }
            // The cause ends.
        }
    }
    cout << best << endl;
}
