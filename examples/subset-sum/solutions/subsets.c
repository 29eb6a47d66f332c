/* Tries every subset. That is plainly right, so it is the reference, but it only reaches about N=28. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static int n, capacity, weights[1000], best_sum;
static bool chosen[1000], best[1000];

static void choose(int next, int sum) {
    if (next == n) {
        if (sum > best_sum && sum <= capacity) {
            best_sum = sum;
            memcpy(best, chosen, (size_t)n);
        }
        return;
    }
    chosen[next] = false;
    choose(next + 1, sum);
    chosen[next] = true;
    choose(next + 1, sum + weights[next]);
}

int main(void) {
    scanf("%d %d", &n, &capacity);
    for (int i = 0; i < n; i++) {
        scanf("%d", &weights[i]);
    }
    choose(0, 0);
    int count = 0;
    for (int i = 0; i < n; i++) {
        count += best[i];
    }
    printf("%d\n", count);
    for (int i = 0; i < n; i++) {
        if (best[i]) {
            printf("%d\n", i + 1);
        }
    }
    return 0;
}
