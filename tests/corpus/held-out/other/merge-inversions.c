// Class: N log N
// Input: numbers 500000
#include <stdio.h>
#include <string.h>

static int values[500000], merged[500000];

// The cause begins.
static long long sort(int low, int high) {
    if (high - low < 2)
        return 0;
    int middle = (low + high) / 2;
    long long inversions = sort(low, middle) + sort(middle, high);
    for (int left = low, right = middle, out = low; out < high; out++) {
        if (right == high || (left < middle && values[left] <= values[right])) {
            merged[out] = values[left++];
        } else {
            merged[out] = values[right++];
            inversions += middle - left;
        }
    }
    memcpy(values + low, merged + low, (high - low) * sizeof *values);
    return inversions;
}
// The cause ends.

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &values[i]);
    printf("%lld\n", sort(0, n));
}
