// It finds the longest run of consecutive values by counting up from each run's start in a hash set.
// Class: N
// Input: small-numbers 1000000
#include <algorithm>
#include <iostream>
#include <unordered_set>
using namespace std;

int main() {
    int n;
    cin >> n;
    unordered_set<int> values;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        values.insert(x);
    }
    int best = 0;
    for (int start : values) {
        if (values.count(start - 1))
            continue;
        int length = 1;
        while (values.count(start + length))
            length++;
        best = max(best, length);
    }
    cout << best << '\n';
}
