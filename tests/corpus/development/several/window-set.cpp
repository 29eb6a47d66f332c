// Class: N log K
// Input: N K; A[N]; 1 <= K <= N <= 200000; K <= 50000; A <= 10^9
#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<int> a(n);
    for (auto& x : a) scanf("%d", &x);
    multiset<int> w;
    long long s = 0;
    for (int i = 0; i < n; i++) {
        // The cause begins.
        w.insert(a[i]);
        if (i >= k) w.erase(w.find(a[i - k]));
        // The cause ends.
        s += *w.begin();
    }
    printf("%lld\n", s);
}
