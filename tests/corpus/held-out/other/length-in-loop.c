// Class: N^2
// Input: words 1000000
// It measures the word again for each letter.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static char word[1000001];

int main(void) {
    scanf("%*d %1000000s", word);
    // The cause begins.
    for (size_t i = 0; i < strlen(word); i++)
        // The cause ends.
        word[i] = (char)toupper(word[i]);
    puts(word);
}
