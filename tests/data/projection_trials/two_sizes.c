/* Prints N and M, then N numbers, then M ranges of them: two_sizes N M SEED. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    int n = atoi(argv[1]), m = atoi(argv[2]);
    srand(atoi(argv[3]));
    printf("%d %d\n", n, m);
    for (int i = 0; i < n; i++) printf("%d%c", 100 + rand() % 900, i + 1 < n ? ' ' : '\n');
    for (int i = 0; i < m; i++) {
        int a = 1 + rand() % n, b = 1 + rand() % n;
        printf("%d %d\n", a < b ? a : b, a < b ? b : a);
    }
}
