// It finds the longest end of the first word that begins the second, by Knuth, Morris and Pratt's method.
// Class: N
// Input: words 1000000
#include <stdio.h>

static char text[1000001], pattern[1000001];
static int fail[1000001];

int main(void) {
    int n, matched = 0;
    scanf("%d %s %s", &n, text, pattern);
    for (int i = 1, j = 0; i < n; i++) {
        while (j > 0 && pattern[i] != pattern[j])
            j = fail[j - 1];
        if (pattern[i] == pattern[j])
            j++;
        fail[i] = j;
    }
    for (int i = 0; i < n; i++) {
        while (matched > 0 && text[i] != pattern[matched])
            matched = fail[matched - 1];
        if (text[i] == pattern[matched])
            matched++;
    }
    printf("%d\n", matched);
}
