// input: N; N lines: A B; N <= 100000; A, B <= 10^6
#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%*d");
    while (scanf("%d %d", &a, &b) == 2) {
        printf("%d\n", a + b);
        fflush(stdout); // trap: flush-call
    }
}
