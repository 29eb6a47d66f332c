// Class: N
// Input: small-numbers 200000
// A counting sort with its own loop over the digits.
#include <stdio.h>
int times[200001];
static int read_number(void) {
    int number = 0;
    for (int c = getchar_unlocked(); c >= '0'; c = getchar_unlocked())
        number = number * 10 + c - '0';
    return number;
}
int main(void) {
    const int n = read_number();
    for (int i = 0; i < n; i++)
        times[read_number()]++;
    for (int value = 1; value <= n; value++)
        while (times[value]--)
            printf("%d\n", value);
}
