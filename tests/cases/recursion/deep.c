#include <stdio.h>

long count(long n) {
    volatile char frame[2000];
    for (int i = 0; i < 2000; i += 500)
        frame[i] = 1;
    return n == 0 ? 0 : count(n - 1) + frame[0];
}

int main(void) {
    long n;
    if (scanf("%ld", &n) == 1)
        printf("%ld\n", count(n));
}
