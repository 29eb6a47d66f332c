// Class: N log N
// Input: numbers 200000
// A quicksort that takes the last element as its pivot. Its counts scatter.
#include <stdio.h>
int a[200000];
static void sort(int low, int high) {
    if (low >= high)
        return;
    int smaller = low;
    // The cause begins.
    for (int i = low; i <= high; i++)
        if (a[i] <= a[high]) {
            const int moved = a[i];
            a[i] = a[smaller];
            a[smaller++] = moved;
        }
    // The cause ends.
    sort(low, smaller - 2);
    sort(smaller, high);
}
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    sort(0, n - 1);
    printf("%d\n", a[n / 2]);
}
