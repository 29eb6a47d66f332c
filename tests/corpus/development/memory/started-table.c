// Class: N
// Memory: N
// Input: N; N <= 1000000
#include <stdio.h>
long long ways[1000001] = {1, 1}; // holds
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++)
        ways[i] = (ways[i - 1] + ways[i - 2]) % 15746;
    printf("%lld\n", ways[n]);
}
