#!/usr/bin/env bash
# The class of a program's memory, and the line that holds it.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# Line 6 holds N² numbers, and line 8 does the work. Line 5 only reserves.
write_table() {
    cat >table.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    long n; if (scanf("%ld", &n) != 1) return 1;
    char *volatile reserved = malloc(1 << 28);
    volatile long *cells = calloc(n * n, sizeof *cells);
    for (long i = 0; i < n * n; i += 64)
        cells[i] = i + 1;
    printf("%ld\n", cells[0] + !reserved);
}
END
}

test_too_much_memory_is_blamed_on_the_allocation() {
    needs valgrind
    write_table
    printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("1"); }' >one.c
    printf '%s\n' '[problem]' 'max_n = 2000' 'memory_limit = 16MB' 'reference = one.c' '[inputs]' 'all = echo {n}' >problem.ini
    exits 0 pipebench judge table.c --problem . --out judged
    says out 'Its memory grows as Θ(N²). The cause of the excess is line 6.'
    lacks out 'causes that growth'
    has judged/verdicts.csv '^table,.*,too much memory,.*,6,no$'
    has out 'would need 16 to [4-9][0-9] MiB'
    exits 0 pipebench judge table.c --problem . --memory-limit 128M --no-counts
    has out '^table +C +passes'
    says out 'The memory limit was set to 128 MiB with --memory-limit.'
}

test_a_study_keeps_the_used_part_of_a_fixed_table() {
    needs valgrind
    mkdir solutions
    cat >solutions/fixed.c <<'END'
#include <stdio.h>
int paths[301][301];
int main(void) {
    int n; if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) paths[i][j] = i && j ? (paths[i - 1][j] + paths[i][j - 1]) % 1000003 : 1;
    printf("%d\n", paths[n - 1][n - 1]);
}
END
    printf '%s\n' '[problem]' 'max_n = 300' 'reference = solutions/fixed.c' '[inputs]' 'all = echo {n}' >problem.ini
    exits 0 pipebench run --problem . --rounds 1 --sizes 100,300 --out run
    says run/report.md 'Its memory grows as Θ(N²), and line 2 holds most of it.'
    rm run/classes.csv
    exits 0 pipebench report run --lang ko
    has run/classes.csv '^solver,.*,memory_class,memory_line$'
    has run/classes.csv '^fixed,.*,N\^2,2$'
    says run/report.md '공간 복잡도는 Θ(N²)입니다. 2번 줄이 메모리를 대부분 차지합니다.'
}

test_memory_that_is_not_recorded_leaves_no_class() {
    needs valgrind
    write_table
    sed -i 's/<stdlib.h>/&\n#include <sys\/mman.h>/; s/calloc(n \* n, sizeof \*cells)/mmap(0, 8 * n * n, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)/' table.c
    exits 0 pipebench explain table.c --generator 'echo {n}' --max-n 2000
    says out 'The runs do not decide how its memory grows.'
}

test_the_frames_of_a_python_thread_are_charged_to_its_call() {
    needs valgrind python3
    cat >deep.py <<'END'
import threading
def depth(n):
    if n == 0:
        return 0
    return 1 + depth(n - 1)
threading.Thread(target=lambda: print(depth(int(input())))).start()
END
    exits 0 pipebench explain deep.py --generator 'echo {n}' --max-n 200
    says out 'Its memory grows as Θ(N), and line 5 holds most of it.'
}

run_tests
