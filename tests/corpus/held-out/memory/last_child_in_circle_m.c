// Class: N
// Memory: N
// Input: N K; N <= 100000; K <= 1000; K: value

// N children stand in a circle and every K-th one leaves. Print the number of the last one.
#include <stdio.h>

int k;

int survivor(int n)
{
    if (n == 1)
        return 0;
    // The cause begins.
    int pos = survivor(n - 1); // holds
    return (pos + k) % n;
    // The cause ends.
}

int main(void)
{
    int n;
    if (scanf("%d %d", &n, &k) != 2)
        return 1;
    printf("%d\n", survivor(n) + 1);
    return 0;
}
