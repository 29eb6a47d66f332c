// It builds every balanced string of N pairs of brackets and counts those that lack "((()))".
// Class: exponential
// Input: n 30
#include <iostream>
#include <string>
using namespace std;

int n;
long long found;
string current;

// The cause begins.
void build(int opened, int closed) {
    if (closed == n) {
        found += current.find("((()))") == string::npos;
        return;
    }
    if (opened < n) {
        current.push_back('(');
        build(opened + 1, closed);
        current.pop_back();
    }
    if (closed < opened) {
        current.push_back(')');
        build(opened, closed + 1);
        current.pop_back();
    }
}
// The cause ends.

int main() {
    cin >> n;
    build(0, 0);
    cout << found << '\n';
}
