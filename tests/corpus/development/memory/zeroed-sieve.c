// Class: polynomial
// Memory: N
// Input: N; 2 <= N <= 50000000
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, primes = 0;
    scanf("%d", &n);
    char *crossed = calloc(50000001, 1); // holds
    for (long long i = 2; i <= n; i++)
        if (!crossed[i]) {
            primes++;
            for (long long j = i * i; j <= n; j += i)
                crossed[j] = 1;
        }
    printf("%d\n", primes);
}
