// Class: polynomial
// Memory: N^0.5
// Input: N; 2 <= N <= 10^12
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    long long n, primes = 0;
    scanf("%lld", &n);
    int root = sqrtl(n);
    char *crossed = calloc(root + 1, 1); // holds
    for (long long i = 2; i <= root; i++)
        if (!crossed[i] && ++primes)
            for (long long j = i * i; j <= root; j += i)
                crossed[j] = 1;
    printf("%lld\n", primes);
}
