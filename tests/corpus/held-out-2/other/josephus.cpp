// It erases every seventh person from a circle kept in a vector, and prints the order in which they leave.
// Class: N^2
// Input: n 200000
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> circle(n);
    iota(circle.begin(), circle.end(), 1);
    size_t at = 0;
    while (!circle.empty()) {
        at = (at + 6) % circle.size();
        cout << circle[at] << '\n';
        // The cause begins.
        circle.erase(circle.begin() + at);
        // The cause ends.
    }
}
