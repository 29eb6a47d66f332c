// Class: N log N + Q log N
// Input: N Q; A[N]; Q lines: "add" P X | "sum" L R; N <= 100000; Q <= 300000; A <= 1000; P <= N; X <= 1000; 1 <= L <= R <= N
#include <iostream>
#include <string>
using namespace std;

int n, q;
long long bit[100005];

// The cause begins.
void add(int i, int x) {
    for (; i <= n; i += i & -i) bit[i] += x;
}

long long prefix(int i) {
    long long s = 0;
    for (; i > 0; i -= i & -i) s += bit[i];
    return s;
}
// The cause ends.

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n >> q;
    for (int i = 1; i <= n; i++) {
        int x;
        cin >> x;
        add(i, x);
    }
    while (q--) {
        string op;
        int a, b;
        cin >> op >> a >> b;
        if (op == "add")
            add(a, b);
        else
            cout << prefix(b) - prefix(a - 1) << "\n";
    }
}
