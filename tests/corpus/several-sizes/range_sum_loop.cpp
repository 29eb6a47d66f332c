// Class: N M
// Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 1000; 1 <= L <= R <= N
#include <iostream>
using namespace std;

int a[100005];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> a[i];
    while (m--) {
        int l, r;
        cin >> l >> r;
        long long sum = 0;
        // The cause begins.
        for (int i = l; i <= r; i++) {
            sum += a[i];
        }
        // The cause ends.
        cout << sum << "\n";
    }
    return 0;
}
