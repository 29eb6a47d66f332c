#include <stdio.h>

int main(void) {
    int n;
    if (!fopen("seen", "wx") || scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i <= n; i++)
        printf("%d\n", i);
}
