// It memoizes in a chained hash table whose hash, row plus column, has only about 2N values.
// Class: N^3
#include <stdio.h>
#include <stdlib.h>

typedef struct Entry {
    int r, c, d;
    unsigned long long ways;
    struct Entry *next;
} Entry;

static Entry *buckets[10007];
static char open_cell[2050][2050];
static int n;

static unsigned long long solve(int r, int c, int d) {
    if (r == n && c == n)
        return 1;
    int hash = (r + c) % 10007;
    // The cause begins.
    for (Entry *e = buckets[hash]; e; e = e->next)
        if (e->r == r && e->c == c && e->d == d)
            return e->ways;
    // The cause ends.
    unsigned long long ways = 0;
    if (d != 1 && open_cell[r][c + 1])
        ways += solve(r, c + 1, 0);
    if (d != 0 && open_cell[r + 1][c])
        ways += solve(r + 1, c, 1);
    if (open_cell[r][c + 1] && open_cell[r + 1][c] && open_cell[r + 1][c + 1])
        ways += solve(r + 1, c + 1, 2);
    Entry *entry = malloc(sizeof *entry);
    *entry = (Entry){r, c, d, ways, buckets[hash]};
    buckets[hash] = entry;
    return ways;
}

int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int cell;
            scanf("%d", &cell);
            open_cell[r][c] = !cell;
        }
    printf("%llu\n", solve(1, 2, 0));
}
