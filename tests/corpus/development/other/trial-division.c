// Class: N^0.5
// Input: prime 1000000000000
// Whether a number is prime.
#include <stdio.h>
int main(void) {
    long long n;
    scanf("%lld", &n);
    int prime = 1;
    // The cause begins.
    for (long long d = 2; d * d <= n && prime; d++)
        prime = n % d != 0;
    // The cause ends.
    puts(prime ? "yes" : "no");
}
