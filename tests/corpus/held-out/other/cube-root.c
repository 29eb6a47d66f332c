// Class: log N
// Input: n 1000000000000000000
#include <stdio.h>

int main(void) {
    long long n;
    scanf("%lld", &n);
    long long low = 1, high = n;
    // The cause begins.
    while (low < high) {
        long long middle = low + (high - low + 1) / 2;
        if (middle <= n / middle / middle)
            low = middle;
        else
            high = middle - 1;
    }
    // The cause ends.
    printf("%lld\n", low);
}
