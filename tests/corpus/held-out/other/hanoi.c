// Class: exponential
// Input: n 40
#include <stdio.h>

// The cause begins.
static void move(int disks, int from, int to) {
    if (disks == 0)
        return;
    move(disks - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    move(disks - 1, 6 - from - to, to);
}
// The cause ends.

int main(void) {
    int n;
    scanf("%d", &n);
    move(n, 1, 3);
}
