// Class: N
// Input: small-numbers 200000
// It reads and prints numbers that get longer with N.
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    long long sum = 0;
    for (int i = 0, x; i < n; i++) {
        std::cin >> x;
        sum += x;
        std::cout << sum << '\n';
    }
}
