// input: N; A[N]; N <= 100000; A <= 10^9
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, x;
    cin >> n;
    multiset<int> values;
    while (cin >> x) {
        values.insert(x);
    }
    long long total = 0;
    while (!values.empty()) {
        total = (total * 3 + *values.begin()) % 1000003;
        values.erase(values.begin());
    }
    cout << total << endl;
}
