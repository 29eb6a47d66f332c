// input: N; S[N]; N <= 100000; S: letters a-z
#include <stdio.h>
#include <string.h>

char text[300001];

int main(void) {
    scanf("%*d %s", text);
    size_t i = 0;
    while (strlen(text) > i) { // trap: strlen-in-test
        text[i++] ^= 32;
    }
    puts(text);
}
