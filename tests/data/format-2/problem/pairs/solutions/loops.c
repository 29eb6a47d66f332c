#include <stdio.h>

int a[100000];

int main(void) {
    int n;
    long long pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        for (int j = 0; j < i; j++) pairs += a[i] == a[j];
    }
    printf("%lld\n", pairs);
}
