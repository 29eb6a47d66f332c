/* Each number moves left to its place. In a sorted input none has to move. */
#include <stdio.h>

static int a[100000];

int main(void) {
    int n = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int number = 0;
        scanf("%d", &number);
        int place = i;
        while (place > 0 && a[place - 1] > number) {
            a[place] = a[place - 1];
            place--;
        }
        a[place] = number;
    }
    for (int i = 0; i < n; i++) {
        printf("%d\n", a[i]);
    }
    return 0;
}
