// It sorts the numbers by heapsort and prints them.
// Class: N log N
// Input: numbers 500000
#include <stdio.h>

static int a[500000];

static void swap(int i, int j) {
    int kept = a[i];
    a[i] = a[j];
    a[j] = kept;
}

static void sift_down(int root, int size) {
    // The cause begins.
    while (2 * root + 1 < size) {
        int child = 2 * root + 1;
        if (child + 1 < size && a[child + 1] > a[child])
            child++;
        if (a[root] >= a[child])
            break;
        swap(root, child);
        root = child;
    }
    // The cause ends.
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    for (int i = n / 2 - 1; i >= 0; i--)
        sift_down(i, n);
    for (int end = n - 1; end > 0; end--) {
        swap(0, end);
        sift_down(0, end);
    }
    for (int i = 0; i < n; i++)
        printf("%d\n", a[i]);
}
