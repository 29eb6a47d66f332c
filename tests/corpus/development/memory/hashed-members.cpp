// Class: N + M
// Memory: N
// Input: N M; A[N]; B[M]; N, M <= 500000; A, B <= 10^9
#include <cstdio>
#include <unordered_set>
#include <vector>
int main() {
    int n, m, x;
    scanf("%d %d", &n, &m);
    std::vector<int> unused;
    unused.reserve(10000000);
    std::unordered_set<int> members;
    while (n-- && scanf("%d", &x)) members.insert(x); // holds
    while (m-- && scanf("%d", &x)) printf("%d\n", (int)members.count(x));
}
