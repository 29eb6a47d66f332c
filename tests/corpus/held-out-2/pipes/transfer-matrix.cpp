// It writes the step from each row to the next as a 3N by 3N matrix and multiplies all the matrices.
// Class: N^4
#include <iostream>
#include <vector>
using namespace std;
using Matrix = vector<vector<unsigned long long>>;

Matrix multiply(const Matrix &a, const Matrix &b) {
    int size = a.size();
    Matrix product(size, vector<unsigned long long>(size));
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            // The cause begins.
            for (int k = 0; k < size; k++)
                product[i][j] += a[i][k] * b[k][j];
    // The cause ends.
    return product;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> wall(n, vector<int>(n + 1, 1));
    for (auto &row : wall)
        for (int c = 0; c < n; c++)
            cin >> row[c];
    Matrix all;
    for (int r = 1; r < n; r++) {
        Matrix step(3 * n, vector<unsigned long long>(3 * n));
        for (int from = 0; from < 3 * n; from++) {
            int c = from / 3;
            if (wall[r][c])
                continue;
            if (from % 3 != 0)
                step[from][3 * c + 1] = 1;
            if (wall[r - 1][c + 1] || wall[r][c + 1])
                continue;
            step[from][3 * (c + 1) + 2] = 1;
            for (int to = c + 2; !wall[r][to]; to++)
                step[from][3 * to] = 1;
        }
        all = r == 1 ? step : multiply(all, step);
    }
    unsigned long long answer = 0;
    for (int c = 1; !wall[0][c]; c++)
        for (int d = 0; d < 3; d++)
            answer += all[3 * c][3 * (n - 1) + d];
    cout << answer << '\n';
}
