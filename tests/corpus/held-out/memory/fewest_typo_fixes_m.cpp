// Class: N M
// Memory: N + M
// Input: N M; S[N]; T[M]; N, M <= 10000; S, T: letters a-z

// Print the fewest insertions, deletions and replacements that turn the typed word into the intended one.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int fixes(const std::string& a, const std::string& b) {
    int n = a.size(), m = b.size();
    std::vector<int> prev(m + 1), cur(m + 1); // holds
    for (int j = 0; j <= m; ++j) prev[j] = j;
    for (int i = 1; i <= n; ++i) {
        cur[0] = i;
        // The cause begins.
        for (int j = 1; j <= m; ++j) {
            int change = prev[j - 1] + (a[i - 1] != b[j - 1]);
            cur[j] = std::min(change, std::min(prev[j], cur[j - 1]) + 1);
        }
        // The cause ends.
        prev.swap(cur);
    }
    return prev[m];
}

int main() {
    int n, m;
    std::string a, b;
    std::cin >> n >> m >> a >> b;
    std::cout << fixes(a, b) << std::endl;
}
