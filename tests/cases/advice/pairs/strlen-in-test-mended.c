// input: N; S[N]; N <= 300000; S: letters a-z
#include <stdio.h>
#include <string.h>

char text[300001];

int main(void) {
    scanf("%*d %s", text);
    const size_t length = strlen(text);
    for (size_t i = 0; i < length; i++) {
        text[i] -= 'a' - 'A';
    }
    puts(text);
}
