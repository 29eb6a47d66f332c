// Class: N K
// Input: N K; A[N]; 1 <= K <= N <= 100000; K <= 100000; A <= 10^6
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (auto& x : a) cin >> x;
    long long s = 0;
    // The cause begins.
    for (int i = 0; i + k <= n; i++) s += *max_element(a.begin() + i, a.begin() + i + k);
    // The cause ends.
    cout << s << "\n";
}
