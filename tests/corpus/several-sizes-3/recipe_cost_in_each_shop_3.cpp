// Class: N M K
// Input: N M K; N lines: A[M]; M lines: B[K]; N, M, K <= 400; 0 <= A <= 100; B <= 100
// N recipes use M ingredients, which K shops sell. Print each recipe's cost in each shop.
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> Table;

Table readTable(int rows, int cols) {
    Table t(rows, vector<int>(cols));
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            cin >> t[i][j];
    return t;
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, m, k;
    cin >> n >> m >> k;
    Table need = readTable(n, m);
    Table price = readTable(m, k);
    for (int i = 0; i < n; i++) {
        for (int s = 0; s < k; s++) {
            int cost = 0;
            // The cause begins.
            for (int j = 0; j < m; j++)
                cost += need[i][j] * price[j][s];
            // The cause ends.
            cout << cost << (s + 1 < k ? ' ' : '\n');
        }
    }
    return 0;
}
