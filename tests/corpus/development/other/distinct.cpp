// Class: N
// Input: numbers 200000
// A growing hash table.
#include <cstdio>
#include <unordered_set>
int main() {
    int n;
    scanf("%d", &n);
    std::unordered_set<int> seen;
    for (int i = 0, x; i < n; i++) {
        scanf("%d", &x);
        seen.insert(x);
    }
    printf("%zu\n", seen.size());
}
