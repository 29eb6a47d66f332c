// input: N; S[N]; N <= 300000; S: letters a-z
#include <stdio.h>
#include <string.h>

char text[300001];

int main(void) {
    scanf("%*d %s", text);
    for (size_t i = 0; i < strlen(text); i++) { // trap: strlen-in-test
        text[i] -= 'a' - 'A';
    }
    puts(text);
}
