// Class: N^1.5
// Input: n 10000000
// It tries every divisor up to the root, and does not stop at the first.
#include <iostream>

int main() {
    int n, primes = 0;
    std::cin >> n;
    for (int number = 2; number <= n; number++) {
        int divisors = 0;
        // The cause begins.
        for (int d = 2; d * d <= number; d++)
            divisors += number % d == 0;
        // The cause ends.
        primes += divisors == 0;
    }
    std::cout << primes << '\n';
}
