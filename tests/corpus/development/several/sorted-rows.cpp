// Class: N M log M
// Input: N M; N lines: A[M]; N, M <= 1000; A <= 10^9
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    long long medians = 0;
    while (n--) {
        vector<int> row(m);
        for (int &value : row) cin >> value;
        // The cause begins.
        sort(row.begin(), row.end());
        // The cause ends.
        medians += row[m / 2];
    }
    cout << medians << endl;
}
