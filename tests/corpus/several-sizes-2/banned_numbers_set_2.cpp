// Class: N log N + M log N
// Input: N M; A[N]; B[M]; N, M <= 200000; A, B <= 10^9
#include <iostream>
#include <set>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, x;
    cin >> n >> m;
    set<int> banned;
    for (int i = 0; i < n; i++) {
        cin >> x;
        // The cause begins.
        banned.insert(x);
        // The cause ends.
    }
    int blocked = 0;
    for (int i = 0; i < m; i++) {
        cin >> x;
        // The cause begins.
        if (banned.count(x)) blocked++;
        // The cause ends.
    }
    cout << blocked << endl;
}
