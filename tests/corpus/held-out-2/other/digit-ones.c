// It counts the digits 1 in the numbers from 1 to N, one decimal place at a time.
// Class: log N
// Input: n 1000000000000000000
#include <stdio.h>

int main(void) {
    unsigned long long n, ones = 0;
    scanf("%llu", &n);
    // The cause begins.
    for (unsigned long long place = 1; place <= n; place *= 10) {
        unsigned long long high = n / place / 10, digit = n / place % 10, low = n % place;
        ones += high * place;
        if (digit > 1)
            ones += place;
        else if (digit == 1)
            ones += low + 1;
    }
    // The cause ends.
    printf("%llu\n", ones);
}
