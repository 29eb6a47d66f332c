// input: N; N <= 28
#include <stdio.h>

long long choose(int n, int k) {
    if (k == 0 || k == n) {
        return 1;
    }
    return (choose(n - 1, k - 1) + choose(n - 1, k)) % 10007; // trap: repeated-calls
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%lld\n", choose(n, n / 2));
}
