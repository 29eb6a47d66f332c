// Class: N
// Input: numbers 1000000
// Its hash table grows as it goes.
#include <cstdio>
#include <unordered_map>

int main() {
    int n;
    scanf("%d", &n);
    std::unordered_map<int, int> seen;
    long long pairs = 0;
    for (int i = 0, value; i < n && scanf("%d", &value) == 1; i++) {
        auto partner = seen.find(1000000000 - value);
        if (partner != seen.end())
            pairs += partner->second;
        seen[value]++;
    }
    printf("%lld\n", pairs);
}
