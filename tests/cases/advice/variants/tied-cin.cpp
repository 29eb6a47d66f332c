// input: N; N lines: A B; N <= 100000; A, B <= 10^6
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios_base::sync_with_stdio(0);
    int n, a, b;
    cin >> n;
    while (n--) {
        cin >> a >> b; // trap: tied-cin
        cout << a + b << '\n';
    }
}
