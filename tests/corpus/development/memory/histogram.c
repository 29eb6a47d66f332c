// Class: N
// Memory: 1
// Input: N; A[N]; N <= 1000000; A <= 10000
#include <stdio.h>
int times[10001]; // holds
int main(void) {
    int n, x;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        times[x]++;
    }
    for (x = 1; x <= 10000; x++)
        while (times[x]--)
            printf("%d\n", x);
}
