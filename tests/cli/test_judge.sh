#!/usr/bin/env bash
# pipebench judge, and the real judge's rules.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# edited FILE EDIT: the right C solution with one change.
edited() {
    mkdir -p "$(dirname "$1")"
    sed -E "$2" "$ROOT/tests/programs/planted.c" >"$1"
}

# before_solving FILE CODE
before_solving() {
    edited "$1" "s|^    ways\[1\]\[2\]\[0\] = 1;|$2 &|; 1i #include <signal.h>\n#include <string.h>\n#include <stdlib.h>\n#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>"
}

# Classes are tested with the counts. Without Valgrind, these small programs are timed in a moment.
judge() {
    mkdir -p bin && printf '#!/bin/sh\nexit 1\n' >bin/valgrind && chmod +x bin/valgrind
    PATH=$PWD/bin:$PATH "$PIPEBENCH" judge "$@"
}

SMALL='s/MAX_N = 1024/MAX_N = 32/'

test_a_class_gets_its_table_whatever_is_in_it() {
    edited class/a/main.c "$SMALL"
    edited class/b/main.c "$SMALL; s/^    spend\(2/    if (wall[n - 1][n]) return puts(\"0\"), 0; &/"
    edited class/c/main.c "$SMALL; s/\"%llu/\"\\\\n %llu/"
    echo 'int main(void) { return oops; }' >class/d.c
    echo 'fun main() {}' >class/e.kt
    echo 'not a source' >class/notes.txt
    mkdir bin && printf '#!/bin/sh\nexit 127\n' >bin/kotlinc && chmod +x bin/kotlinc
    exits 0 judge class --out verdicts
    same "$(head -n 1 verdicts/verdicts.csv)" name,file,language,judge,verdict,board,n,cpu_ns,memory_bytes,class,note,class_board,line,close
    same "$(cell verdicts/verdicts.csv ,17070, 1,5-7 | xargs)" \
        'a,passes,, b,wrong,shrunk,5 c,wrong,open,3 d,compile error,, e,no toolchain,,'
    same "$(cat verdicts/inputs/failed-b.txt)" $'5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1\n0 0 0 0 0'
    has verdicts/inputs/failed-b.note "^shrunk at N=5: expected 1, printed '0'"
    has out '^    0 0 0 0 1$'
    has out '^c +C +wrong +wrong .*white space before'
    has out '^d +C +compile error .*oops'
    has out '^e +Kotlin +no toolchain .*install kotlin'
    has verdicts/report.md '^\| b \| C \| wrong \| wrong \|'

    exits 0 judge class/b class/d.c --lang ko --out korean
    has out '^b +C +틀렸습니다 +틀렸습니다 .*답이 다름'
    has out '컴파일 에러'
    same "$(cell korean/verdicts.csv '^b,.*17070' 5-)" "$(cell verdicts/verdicts.csv '^b,.*17070' 5-9),$(cell korean/verdicts.csv '^b,.*17070' 10),\"expected 1, printed '0'.\""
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
}

test_each_standard_of_cxx_is_tried() {
    edited old.cpp "$SMALL; s/^static int n;/#include <iterator>\nusing namespace std; int size; static int n; int use = size;/"
    edited new.cpp "$SMALL; s/^static int n;/consteval int one() { return 1; } &/"
    exits 0 judge old.cpp new.cpp
    has out '^old +C\+\+14 +passes +passes'
    has out '^new +C\+\+20 +passes +passes'
    exits 0 judge old.cpp --language c++17
    has out '^old +C\+\+17 +compile error'
}

# The stand-in for python3 is too slow on the largest boards, and the one for pypy3 is not.
test_python_is_tried_as_pypy_or_told_that_it_might_pass() {
    mkdir bin && touch search.py
    cat >bin/pypy3 <<END
#!/bin/sh
[ "\$1" = -W ] || exit 0
read -r n
case \$0 in *python3) [ "\$n" != 16 ] || while :; do :; done ;; esac
[ "\$n" -le 32 ] && { echo "\$n" && cat; } | exec "$PIPEBENCH" solve
END
    chmod +x bin/pypy3 && cp bin/pypy3 bin/python3
    exits 0 judge search.py
    has out '^search +PyPy +passes +passes'
    printf '#!/bin/sh\nexit 127\n' >bin/pypy3
    exits 0 judge search.py
    has out '^search +CPython +too slow'
    says out 'It might pass as PyPy, which is not installed'
}

test_java_gets_the_judges_heap_and_properties() {
    needs javac
    sed 's/class Main/class Pipe/; s/^        n = Integer/if (System.getProperty("BOJ") == null || Runtime.getRuntime().maxMemory() >> 20 > 1920) return; &/
        s/long\[\]\[\]\[\] ways/if (n > 3) return; &/' "$ROOT/solvers/programs/dp.java" >Pipe.java
    exits 0 judge Pipe.java
    has out '^- 17070: wrong, on .* at N=4'
    says out 'Its class is Pipe; the judge wants Main'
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
    local fill='volatile char *all = memset(malloc(40 << 20), 1, 40 << 20); all[1] = 2;'
    before_solving shares.c "if (n == 9) { $fill int child = fork(); usleep(150000); if (!child) _exit(0); wait(0); }"
    before_solving doubles.c "if (n == 9) { fork(); $fill pause(); }"
    sed -i "$SMALL" ./*.c
    exits 0 tiny_run --solvers none --sizes 9 --time-limit 10s --memory-limit 64M --program shares.c --program doubles.c
    has run/samples.csv '^shares,open,9,1,ok,'
    (($(cell run/samples.csv '^shares,open,9,' 10) >= 40 << 20)) || fail 'the shared pages were not counted'
    has run/samples.csv '^doubles,open,9,1,memory,'
}

run_tests
