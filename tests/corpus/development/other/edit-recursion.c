// Class: exponential
// Input: words 2000
#include <stdio.h>
#include <string.h>
char a[2005], b[2005];
static int min(int x, int y) {
    return x < y ? x : y;
}
int d(int i, int j) {
    if (i == 0)
        return j;
    if (j == 0)
        return i;
    // The cause begins.
    if (a[i - 1] == b[j - 1])
        return d(i - 1, j - 1);
    return 1 + min(d(i - 1, j - 1), min(d(i - 1, j), d(i, j - 1)));
    // The cause ends.
}
int main(void) {
    if (scanf("%*d %s %s", a, b) != 2)
        return 1;
    printf("%d\n", d(strlen(a), strlen(b)));
}
