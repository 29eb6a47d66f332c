/* Without a seed, all the numbers are equal. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int n = atoi(argv[1]);
    srand(argc > 2 ? atoi(argv[2]) : 0);
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d\n", argc > 2 ? 1 + rand() % n : 1);
}
