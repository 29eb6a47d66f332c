// Class: exponential
// Input: n 80
#include <stdio.h>
long ways(int steps) {
    if (steps < 2)
        return 1;
    // The cause begins.
    return ways(steps - 1) + ways(steps - 2);
    // The cause ends.
}
int main(void) {
    int steps;
    scanf("%d", &steps);
    printf("%ld\n", ways(steps));
}
