// Class: N
// Input: sorted 1000000
// The numbers that it reads and prints get longer with N.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long n, total = 0;
    std::cin >> n;
    for (long long value; n-- > 0 && std::cin >> value;)
        std::cout << (total += value) << '\n';
}
