// Class: N^2
// Input: numbers 200000
// Its counts scatter with the input.
#include <stdio.h>
int a[200000];
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int x, j = i;
        scanf("%d", &x);
        // The cause begins.
        for (; j > 0 && a[j - 1] > x; j--)
            a[j] = a[j - 1];
        // The cause ends.
        a[j] = x;
    }
    printf("%d\n", a[n / 2]);
}
