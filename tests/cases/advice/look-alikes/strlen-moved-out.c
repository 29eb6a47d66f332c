// input: N; S[N]; N <= 300000; S: letters a-z
#include <stdio.h>
#include <string.h>

char text[300001];

int main(void) {
    scanf("%*d %s", text);
    int vowels = 0;
    for (size_t i = 0; i < strlen(text); i++) { // The compiler calls it once, since the text does not change.
        vowels += text[i] == 'a' || text[i] == 'e';
    }
    printf("%d\n", vowels);
}
