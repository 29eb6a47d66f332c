// Class: N M log M
// Input: N M; N lines: A[M]; N, M <= 1500; A <= 10^9
// A gate logs M badge numbers on each of N days. Print each day's count of different badges and its lowest badge.
#include <iostream>
#include <set>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int days, scans;
    cin >> days >> scans;
    for (int d = 0; d < days; d++) {
        set<int> seen;
        for (int j = 0; j < scans; j++) {
            int badge;
            cin >> badge;
            // The cause begins.
            seen.insert(badge);
            // The cause ends.
        }
        cout << seen.size() << ' ' << *seen.begin() << '\n';
    }
    return 0;
}
