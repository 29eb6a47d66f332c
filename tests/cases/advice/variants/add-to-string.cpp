// input: N; S[N]; N <= 100000; S: letters a-z
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    string text, upper;
    cin >> n >> text;
    for (char letter : text) {
        upper = upper + char(letter - 32); // trap: add-to-string-cpp
    }
    cout << upper << '\n';
}
