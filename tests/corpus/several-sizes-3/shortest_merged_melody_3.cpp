// Class: N M
// Input: N M; S[N]; T[M]; N, M <= 5000; S, T: letters a-g
// Print the length of the shortest melody that has both melodies as subsequences.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, m;
    string s, t;
    cin >> n >> m >> s >> t;
    vector<int> last(m + 1), cur(m + 1);
    iota(last.begin(), last.end(), 0);
    for (int i = 1; i <= n; ++i) {
        cur[0] = i;
        // The cause begins.
        for (int j = 1; j <= m; ++j) {
            if (s[i - 1] == t[j - 1]) cur[j] = last[j - 1] + 1;
            else cur[j] = min(last[j], cur[j - 1]) + 1;
        }
        // The cause ends.
        swap(last, cur);
    }
    cout << last[m] << endl;
    return 0;
}
