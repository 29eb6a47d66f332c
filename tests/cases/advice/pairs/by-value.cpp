// input: N; A[N]; N <= 60000; A <= 10^9
#include <bits/stdc++.h>
using namespace std;

int rank_of(vector<int> sorted, int x) {
    return lower_bound(sorted.begin(), sorted.end(), x) - sorted.begin();
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> values(n);
    for (int &x : values) {
        cin >> x;
    }
    sort(values.begin(), values.end());
    long long total = 0;
    for (int x : values) {
        total += rank_of(values, x / 2); // trap: by-value
    }
    cout << total << '\n';
}
