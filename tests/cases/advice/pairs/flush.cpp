// input: N; N lines: A B; N <= 400000; A, B <= 10^6
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    while (n--) {
        int a, b;
        cin >> a >> b;
        cout << a + b << endl; // trap: flush
    }
}
