/* Prints an input for the corpus's programs: generate KIND N [SEED]. README.md lists the kinds. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t state;

/* From 1 to `most`, by Knuth's linear congruential generator. */
static int64_t draw(int64_t most) {
    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int64_t)((state >> 20) % (uint64_t)most) + 1;
}

static void print_row(int64_t count, int64_t most) {
    for (int64_t i = 1; i <= count; i++) {
        printf("%" PRId64 "%c", draw(most), i < count ? ' ' : '\n');
    }
}

static bool is_prime(int64_t number) {
    for (int64_t divisor = 2; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0) {
            return false;
        }
    }
    return number > 1;
}

static void print_word(int64_t length) {
    for (int64_t i = 0; i < length; i++) {
        putchar("abcd"[draw(4) - 1]);
    }
    putchar('\n');
}

/* The first N - 1 edges make a tree, so the graph is connected. */
static void print_graph(int64_t n) {
    for (int64_t edge = 1; edge <= 3 * n; edge++) {
        const int64_t from = edge < n ? edge + 1 : draw(n);
        const int64_t to = draw(edge < n ? edge : n);
        printf("%" PRId64 " %" PRId64 " %" PRId64 "\n", from, to, draw(1000));
    }
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return 2;
    }
    const char *kind = argv[1];
    int64_t n = strtoll(argv[2], NULL, 10);
    state = (argc > 3 ? strtoull(argv[3], NULL, 10) * 1000003 : 0) + (uint64_t)n;
    while (strcmp(kind, "prime") == 0 && !is_prime(n)) {
        n++;
    }
    printf("%" PRId64 "\n", n);
    if (strcmp(kind, "numbers") == 0) {
        print_row(n, 1000000000);
    } else if (strcmp(kind, "small-numbers") == 0) {
        print_row(n, n);
    } else if (strcmp(kind, "steps") == 0) {
        for (int64_t i = 1; i <= n; i++) {
            printf("%" PRId64 "%c", draw(61) - 31, i < n ? ' ' : '\n');
        }
    } else if (strcmp(kind, "sorted") == 0) {
        for (int64_t i = 1; i <= n; i++) {
            printf("%" PRId64 "%c", i, i < n ? ' ' : '\n');
        }
    } else if (strcmp(kind, "words") == 0) {
        print_word(n);
        print_word(n);
    } else if (strcmp(kind, "matrix") == 0) {
        for (int64_t row = 0; row < n; row++) {
            print_row(n, 99);
        }
    } else if (strcmp(kind, "graph") == 0) {
        print_graph(n);
    } else if (strcmp(kind, "n") != 0 && strcmp(kind, "prime") != 0) {
        return 2;
    }
    return 0;
}
