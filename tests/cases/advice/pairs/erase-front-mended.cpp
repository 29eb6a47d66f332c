// input: N; A[N]; N <= 100000; A <= 10^9
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    deque<int> values(n);
    for (int &x : values) {
        cin >> x;
    }
    long long total = 0;
    while (!values.empty()) {
        total += values.front();
        values.pop_front();
    }
    cout << total << '\n';
}
