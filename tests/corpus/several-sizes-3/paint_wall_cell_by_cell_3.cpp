// Class: N M Q
// Input: N M Q; Q lines: A B C D; N, M <= 1000; Q <= 100000; 1 <= A <= C <= N; 1 <= B <= D <= M
// Q rectangles of a wall get one coat each. Print the most coats on a cell, and how many cells have that many.
#include <iostream>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

int main() {
  int n, m, q;
  cin >> n >> m >> q;
  vector<vector<int>> coats(n, vector<int>(m, 0));
  rep(t, q) {
    int a, b, c, d;
    cin >> a >> b >> c >> d;
    for (int y = a - 1; y < c; y++) {
      // The cause begins.
      for (int x = b - 1; x < d; x++) coats[y][x]++;
      // The cause ends.
    }
  }
  int best = -1, cnt = 0;
  rep(y, n) rep(x, m) {
    if (coats[y][x] > best) {
      best = coats[y][x];
      cnt = 0;
    }
    if (coats[y][x] == best) cnt++;
  }
  cout << best << " " << cnt << endl;
}
