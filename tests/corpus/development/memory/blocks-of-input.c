// Class: N
// Memory: 1
// Input: N; A[N]; N <= 5000000; A <= 10^9
#include <stdio.h>
static char block[1 << 16]; // holds
int main(void) {
    long long digits = 0;
    for (size_t count; (count = fread(block, 1, sizeof block, stdin)) > 0;)
        for (size_t i = 0; i < count; i++)
            digits += block[i] >= '0' ? block[i] - '0' : 0;
    printf("%lld\n", digits);
}
