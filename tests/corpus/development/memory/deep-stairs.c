// Class: N
// Memory: N
// Input: N; N <= 1000000
#include <stdio.h>
long long ways(int n) {
    if (n == 0)
        return 1;
    return (ways(n - 1) * 2 + n) % 1000000007; // holds
}
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%lld\n", ways(n));
}
