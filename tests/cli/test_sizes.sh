#!/usr/bin/env bash
# Several sizes with a generator (docs/own-problem.md).
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

make_problem() {
    mkdir -p grid/solutions
    cat >grid/solutions/cells.c <<'END'
#include <stdio.h>
int main(void) {
    int rows, columns;
    volatile long sum = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) sum += r ^ c;
    printf("%ld\n", sum);
}
END
    printf '%s\n' '[problem]' 'reference = solutions/cells.c' '[sizes]' 'R = 1..200' 'C = 1..400' \
        '[inputs]' 'all = echo {R} {c}' >grid/problem.ini
}

test_a_study_has_its_class_in_both_sizes() {
    needs valgrind
    make_problem
    exits 0 pipebench run --problem grid --rounds 1 --sizes 100,200 --out run
    has run/classes.csv '^cells,all,R C,instructions,,7,'
    has run/lines.csv '^cells,all,7,R C,'
    has run/claims.csv '^class/cells/all,.*R C'
    says run/report.md 'Θ(R·C)'
    says run/report.md 'it is the size R. The other sizes grow in proportion to N, up to C=400.'
    says run/tables.tex '(R\ensuremath{\cdot}C)'
    cp run/classes.csv first.csv
    exits 0 pipebench report run --lang ko
    same_file run/classes.csv first.csv
    says run/report.md 'Θ(R·C)'
    exits 0 pipebench figure run growth --lang en --out growth.gp
    says growth.gp 'input size N = R'
    cp -r run copy
    exits 0 pipebench compare run copy --lang en --out compared
    says compared/report.md 'it is the size R.'
}

# With K = N there is one window. The program stands in for a slow one by taking memory for each value of each.
test_the_verdict_is_for_the_worst_sizes_and_not_for_the_largest() {
    cat >windows.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    long n, k;
    if (scanf("%ld %ld", &n, &k) != 2) return 1;
    volatile char *copies = malloc((n - k + 1) * k * 4096);
    for (long i = 0; i < (n - k + 1) * k; i++) copies[i * 4096] = 1;
    printf("%d\n", copies[0]);
}
END
    mkdir bin && ln -s "$(command -v false)" bin/valgrind
    PATH=$PWD/bin:$PATH exits 0 pipebench explain windows.c --input 'N K; N, K <= 200; K <= N' --memory-limit 16MiB
    says out 'Too much memory: at N=200 and K=100 '
}

test_a_size_and_its_placeholder_need_each_other() {
    make_problem
    local program=grid/solutions/cells.c
    exits 2 pipebench explain $program --generator 'echo {n} {m}'
    says err '{m} is no size; give its range with --size M=1..1000'
    exits 2 pipebench explain $program --generator 'echo {n} 5' --size M=1..9
    says err "has no {m}, which tells the generator the size; write it like 'gen.py {n} {m} {seed}'"
    exits 2 pipebench explain $program --generator "sh -c 'echo {n}' {m}" --size M=1..9
    says err 'the generator ignores M'
    exits 2 pipebench explain $program --generator 'echo {n}' --size N=1..9 --max-n 5
    says err '--size: the size N is given twice'
    sed -i 's/^C = .*/C = 1..K/' grid/problem.ini
    exits 2 pipebench run --problem grid --dry-run
    says err "problem.ini:5: C: 'K' is not a size that was declared before this one"
}

run_tests
