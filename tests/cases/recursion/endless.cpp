#include <functional>
#include <iostream>

int main() {
    long n;
    std::cin >> n;
    std::function<long(long)> count = [&](long left) {
        return left == -5 - 2 * n ? 0 : 1 + count(left + 1);
    };
    std::cout << count(n) << '\n';
}
