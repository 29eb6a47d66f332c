// It finds the length of the longest increasing subsequence by binary search in a list of least tails.
// Class: N log N
// Input: numbers 1000000
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> tails;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        // The cause begins.
        auto place = lower_bound(tails.begin(), tails.end(), x);
        // The cause ends.
        if (place == tails.end())
            tails.push_back(x);
        else
            *place = x;
    }
    cout << tails.size() << '\n';
}
