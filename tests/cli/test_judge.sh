#!/usr/bin/env bash
# pipebench judge, and the real judge's rules.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

test_a_class_gets_its_table_whatever_is_in_it() {
    edited class/a/main.c "$SMALL"
    edited class/b/main.c "$SMALL; s/^    spend\(2/    if (wall[n - 1][n]) return puts(\"0\"), 0; &/"
    edited class/c/main.c "$SMALL; s/\"%llu/\"\\\\n %llu/"
    echo 'int main(void) { return oops; }' >class/d.c
    echo 'fun main() {}' >class/e.kt
    echo 'not a source' >class/notes.txt
    stand_in kotlinc 'exit 127'
    exits 2 judge class --out verdicts
    same "$(head -n 1 verdicts/verdicts.csv)" name,file,language,judge,verdict,board,n,cpu_ns,memory_bytes,class,note,class_board,line,close
    same "$(cell verdicts/verdicts.csv ,17070, 1,5-7 | xargs)" \
        'a,passes,, b,wrong,shrunk,5 c,wrong,open,3 d,compile error,, e,no toolchain,,'
    same "$(cat verdicts/inputs/failed-b.txt)" $'5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1\n0 0 0 0 0'
    has verdicts/inputs/failed-b.note "^shrunk at N=5: expected 1, printed '0'"
    has verdicts/report.md '^    0 0 0 0 1$'
    has out '^c +C +wrong +wrong .*white space before'
    has out '^d +C +compile error .*oops'
    has out '^e +Kotlin +no toolchain .*install kotlin'
    has verdicts/report.md '^\| b \| C \| wrong \| wrong \|'

    exits 0 judge class/b/main.c class/d.c --lang ko --out korean
    has out '^b +C +틀렸습니다 +틀렸습니다 .*답이 다름'
    has out '컴파일 에러'
    says out "작게 줄인 판(N=5)에서 실패했습니다. 답이 다름(정답 1, 출력 '0')."
    lacks out 'shrunk|expected|printed'
    same "$(cell korean/verdicts.csv '^b,.*17070' 5-9,11-12)" "$(cell verdicts/verdicts.csv '^b,.*17070' 5-9,11-12)"
}

test_bad_input_is_refused() {
    mkdir empty
    exits 2 pipebench judge empty
    has err 'empty holds no source file'
    exits 2 pipebench judge absent.c
    has err 'absent.c: no such file or folder'
    exits 2 pipebench judge empty --language Go
    has err "unknown language 'Go'; the languages are C, C\+\+17"
    exits 2 pipebench judge empty --lang de
    has err 'use en or ko'
    exits 2 pipebench judge empty --jobs 0
    has err '--jobs'
    exits 2 pipebench judge empty --time-limit soon
    has err '--time-limit'
    mkdir used && touch used/verdicts.csv a.c
    exits 2 pipebench judge a.c --out used
    has err 'already holds files; name a new one$'
}

test_each_standard_of_cxx_is_tried_after_a_compile_error() {
    edited old.cpp "$SMALL; s/^static int n;/#include <iterator>\nusing namespace std; int size; static int n; int use = size;/"
    edited new.cpp "$SMALL; s/^static int n;/consteval int one() { return 1; } &/"
    exits 0 judge old.cpp new.cpp
    has out '^old +C\+\+14 +passes +passes'
    has out '^new +C\+\+20 +passes +passes'
    exits 0 judge old.cpp --language c++17
    has out '^old +C\+\+17 +compile error'
}

# The stand-in for python3 is too slow on the largest boards, and the one for pypy3 is not.
test_python_is_tried_as_pypy_or_told_that_it_is_missing() {
    mkdir bin && touch search.py
    cat >bin/pypy3 <<END
#!/bin/sh
[ "\$1" = -W ] || exit 0
read -r n || exec echo 1
case \$0 in *python3) [ "\$n" != 16 ] || while :; do :; done ;; esac
[ "\$n" -le 32 ] && { echo "\$n" && cat; } | exec "$PIPEBENCH" solve
END
    chmod +x bin/pypy3 && cp bin/pypy3 bin/python3
    exits 0 judge search.py --out both --unconfined
    has out '^search +CPython +too slow; passes as PyPy +too slow; passes as PyPy'
    has out '^- 17069: too slow as CPython, .*: over the time limit of 500 ms'
    has out '^- 17069: passes as PyPy'
    has both/verdicts.csv '^search,search.py,PyPy,17070,passes,.*As CPython: over the time limit of 1 s'
    stand_in pypy3 'exit 127'
    exits 0 judge search.py --time-limit 100ms --unconfined
    has out '^search +CPython +too slow'
    says out 'It was not tried as PyPy, which is not installed'
    lacks out 'could be enough'
}

test_a_narrow_miss_as_pypy_is_called_close() {
    mkdir bin && touch search.py
    before_solving near.c '\nwhile (n == 14 \&\& clock() < CLOCKS_PER_SEC * 41 / 100) {}\n'
    sed -i "$SMALL" near.c && cc -w near.c -o bin/near
    stand_in pypy3 "[ \"\$1\" = -W ] || exit 0; read -r _ <\"\$3\" && exec echo 1; exec '$PWD/bin/near'"
    stand_in python3 "[ \"\$1\" = -W ] || exit 0; read -r _ || exec echo 1; while :; do :; done"
    exits 0 judge search.py --time-limit 400ms --out verdicts
    has out '^search +CPython +too slow; close as PyPy +too slow '
    same "$(awk -F, 'NR > 1 { print $NF }' verdicts/verdicts.csv | xargs)" 'yes no'
}

# It is a little too slow as C++17 alone, which stands for one unlucky run.
test_a_narrow_miss_is_called_close_and_gets_no_second_chance() {
    before_solving near.cpp '\n#if __cplusplus == 201703L\nwhile (n == 14 \&\& clock() < CLOCKS_PER_SEC * 41 / 100) {}\n#endif\n'
    sed -i "$SMALL" near.cpp
    exits 0 judge near.cpp --time-limit 400ms --out verdicts
    has out '^near +C\+\+17 +too slow \(close\) +too slow '
    says out 'That is close to the time limit'
    says out 'set with --time-limit: 0.4 s for 17070. 0.2 s for 17069.'
    same "$(awk -F, 'NR > 1 { print $3, $5, $NF }' verdicts/verdicts.csv | xargs)" 'C++17 too slow yes C++17 too slow no'
}

test_a_slow_memo_from_the_goal_and_too_little_room_for_walls_fail() {
    edited walls.c "$SMALL; s/^            spend\(n, DEPTH\);/static int kept; wall[r][c] = wall[r][c] \&\& kept++ < 128;/"
    cat >memo.c <<'END'
#include <stdio.h>
static int n, wall[34][34];
static long long memo[34][34][3];
static long long ways(int r, int c, int d) {
    if (r < 1 || c < 2 || wall[r][c]) return 0;
    if (memo[r][c][d]) return memo[r][c][d];
    if (d == 0) return memo[r][c][d] = ways(r, c - 1, 0) + ways(r, c - 1, 2);
    if (d == 1) return memo[r][c][d] = ways(r - 1, c, 1) + ways(r - 1, c, 2);
    if (wall[r - 1][c] || wall[r][c - 1]) return 0;
    return memo[r][c][d] = ways(r - 1, c - 1, 0) + ways(r - 1, c - 1, 1) + ways(r - 1, c - 1, 2);
}
int main(void) {
    if (scanf("%d", &n) != 1 || n > 32) return 1;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) scanf("%d", &wall[r][c]);
    memo[1][2][0] = 1;
    printf("%lld\n", ways(n, n, 0) + ways(n, n, 1) + ways(n, n, 2));
}
END
    exits 0 judge memo.c walls.c
    has out '^- 17069: too slow as C, on the board "walled-start"'
    has out '^walls +C +wrong +wrong'
}

# GCC 14 refuses the first by default, and the headers of GCC 11 and 15 do not bring what the second uses.
test_what_the_judges_older_compilers_accept_is_built() {
    printf '#include <stdio.h>\nint a[9];\nmain() { memset(a, 0, sizeof a); int *p = 1L; if (!p) return; }\n' >old-c.c
    printf '#include <iostream>\nint main() { uint64_t most = std::numeric_limits<int>::max(); std::cout << most; }\n' >old.cpp
    exits 0 pipebench run --dry-run --solvers none --program old-c.c --program old.cpp
}

test_java_gets_the_judges_heap_and_properties() {
    needs javac
    sed 's/class Main/class Pipe/; s/^        n = Integer/if (System.getProperty("BOJ") == null || Runtime.getRuntime().maxMemory() >> 20 > 1920) return; &/
        s/long\[\]\[\]\[\] ways/if (n > 3) return; &/' "$ROOT/solvers/programs/dp.java" >Pipe.java
    exits 0 judge Pipe.java
    has out '^- 17070: wrong as Java, on .* at N=4'
    says out 'Its Java class is called Pipe; the judge wants Main'
}

test_stack_sleep_and_children_are_accounted_for() {
    before_solving stack.c 'volatile char queue[200 << 20]; queue[0] = queue[sizeof queue - 1] = 1;'
    before_solving sleeps.c 'if (n == 14) usleep(900000);'
    # No child reaches the time limit by itself, and the kernel forgets the time of each when it ends.
    before_solving hides.c 'signal(SIGCHLD, SIG_IGN); for (int i = 0; n == 14 \&\& i < 100; i++) { if (!fork()) { while (clock() < 300000) {} _exit(0); } wait(0); }'
    sed -i "$SMALL" ./*.c
    exits 0 tiny_run --solvers none --sizes 3 --program stack.c --program sleeps.c --program hides.c
    has out '^stack +17070 +passes'
    has out '^sleeps +17070 +passes'
    has out '^- sleeps: On one board it waits [0-9]+ ms without computing'
    has out '^hides +17070 +too slow'
}

# No judge's check has N=9, so only the generous time limit of the run applies there.
test_the_memory_of_processes_is_summed_and_shared_pages_count_once() {
    # A compiler may leave out a block whose address is not kept anywhere.
    local fill='static char *volatile all; all = memset(malloc(40 << 20), 1, 40 << 20);'
    before_solving shares.c "if (n == 9) { $fill int child = fork(); usleep(150000); if (!child) _exit(0); wait(0); }"
    before_solving doubles.c "if (n == 9) { fork(); $fill pause(); }"
    sed -i "$SMALL" ./*.c
    exits 0 tiny_run --solvers none --sizes 9 --time-limit 10s --memory-limit 64M --program shares.c --program doubles.c
    has run/samples.csv '^shares,open,9,1,ok,'
    (($(cell run/samples.csv '^shares,open,9,' 10) >= 40 << 20)) || fail 'the shared pages were not counted'
    has run/samples.csv '^doubles,open,9,1,memory,'
}

run_tests
