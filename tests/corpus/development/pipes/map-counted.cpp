// Class: N^2 log N
// A memo in a std::map, which is searched up to three times for each call.
#include <iostream>
#include <map>
using namespace std;
int n, wall[70][70];
map<pair<pair<int, int>, int>, long long> memo;
long long go(int r, int c, int d) {
    if (r >= n || c >= n || wall[r][c])
        return 0;
    if (d == 2 && (wall[r - 1][c] || wall[r][c - 1]))
        return 0;
    if (r == n - 1 && c == n - 1)
        return 1;
    auto key = make_pair(make_pair(r, c), d);
    // The cause begins.
    if (memo.count(key))
        return memo[key];
    // The cause ends.
    long long sum = go(r + 1, c + 1, 2);
    if (d != 1)
        sum += go(r, c + 1, 0);
    if (d != 0)
        sum += go(r + 1, c, 1);
    // The cause begins.
    return memo[key] = sum;
    // The cause ends.
}
int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> wall[r][c];
    cout << go(0, 1, 0) << endl;
}
