#include <stdio.h>

int seen[100001];

int main(void) {
    int n, value;
    long long pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        pairs += seen[value]++;
    }
    printf("%lld\n", pairs);
}
