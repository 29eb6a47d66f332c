// Class: N
// Input: small-numbers 1000000
// The numbers that it reads get longer with N.
#include <stdio.h>

int main(void) {
    int n, lowest = 1 << 30, best = 0;
    scanf("%d", &n);
    for (int i = 0, price; i < n && scanf("%d", &price) == 1; i++) {
        if (price < lowest)
            lowest = price;
        if (price - lowest > best)
            best = price - lowest;
    }
    printf("%d\n", best);
}
