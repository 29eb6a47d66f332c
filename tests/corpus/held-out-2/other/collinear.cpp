// It finds the most points on one line, among the points (i, a[i]), by sorting the slopes from each point.
// Class: N^2 log N
// Input: small-numbers 5000
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> y(n);
    for (int &value : y)
        cin >> value;
    int best = 1;
    for (int i = 0; i < n; i++) {
        vector<double> slopes;
        for (int j = i + 1; j < n; j++)
            slopes.push_back(double(y[j] - y[i]) / (j - i));
        // The cause begins.
        sort(slopes.begin(), slopes.end());
        // The cause ends.
        int run = 0;
        for (size_t k = 0; k < slopes.size(); k++) {
            run = k > 0 && slopes[k] == slopes[k - 1] ? run + 1 : 1;
            best = max(best, run + 1);
        }
    }
    cout << best << '\n';
}
