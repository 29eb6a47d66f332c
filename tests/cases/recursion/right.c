#include <stdio.h>

int main(void) {
    long n;
    if (scanf("%ld", &n) == 1)
        printf("%ld\n", n);
}
