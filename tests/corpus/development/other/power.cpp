// Class: log N
// Input: n 1000000000000000000
// A power by squaring.
#include <iostream>
int main() {
    long long n, result = 1, base = 3;
    std::cin >> n;
    // The cause begins.
    for (; n > 0; n /= 2) {
        if (n % 2)
            result = result * base % 1000000007;
        base = base * base % 1000000007;
    }
    // The cause ends.
    std::cout << result << '\n';
}
