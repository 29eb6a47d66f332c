// Class: N M
// Input: N M; N lines: W V; N <= 2000; M <= 100000; W <= 20; V <= 1000
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> prev(m + 1, 0), cur(m + 1, 0);
    for (int i = 0; i < n; i++) {
        int w, v;
        cin >> w >> v;
        // The cause begins.
        for (int j = 0; j <= m; j++) {
            cur[j] = prev[j];
            if (j >= w) cur[j] = max(cur[j], prev[j - w] + v);
        }
        // The cause ends.
        swap(prev, cur);
    }
    cout << prev[m] << endl;
}
