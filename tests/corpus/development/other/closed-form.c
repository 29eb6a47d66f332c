// Class: 1
// Input: n 1000000000
// The sum of 1 to N. Only its numbers get longer.
#include <stdio.h>
int main(void) {
    long long n;
    scanf("%lld", &n);
    printf("%lld\n", n * (n + 1) / 2);
}
