/* The pivot is the last number. In a sorted input that is always the largest, so nothing gets divided. */
#include <stdio.h>

static int a[100000];

static void swap(int i, int j) {
    const int kept = a[i];
    a[i] = a[j];
    a[j] = kept;
}

static void quicksort(int first, int last) {
    if (first >= last) {
        return;
    }
    int smaller = first;
    for (int i = first; i < last; i++) {
        if (a[i] < a[last]) {
            swap(i, smaller++);
        }
    }
    swap(smaller, last);
    quicksort(first, smaller - 1);
    quicksort(smaller + 1, last);
}

int main(void) {
    int n = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
    }
    quicksort(0, n - 1);
    for (int i = 0; i < n; i++) {
        printf("%d\n", a[i]);
    }
    return 0;
}
