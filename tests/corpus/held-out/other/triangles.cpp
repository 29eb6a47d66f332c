// Class: N^2 log N
// Input: numbers 20000
// It counts the triples of sticks that make a triangle.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> sticks(n);
    for (auto &stick : sticks)
        cin >> stick;
    sort(sticks.begin(), sticks.end());
    long long triangles = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            auto rest = sticks.begin() + j + 1;
            // The cause begins.
            triangles += lower_bound(rest, sticks.end(), sticks[i] + sticks[j]) - rest;
            // The cause ends.
        }
    cout << triangles << '\n';
}
