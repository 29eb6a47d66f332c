#!/usr/bin/env bash
# What a program meets as it runs, and that neither that nor a fault of the machine decides its verdict.
# tests/unit/test_confinement.c has what a program cannot reach.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

CASES=$ROOT/tests/cases/confinement

# problem MIN_N MAX_N GENERATOR CODE: the folder p, whose reference runs the code once it has read n.
problem() {
    mkdir -p p/solutions
    printf '#include <stdio.h>\nint main(void) { long n; scanf("%%ld", &n); %s }\n' "$4" >p/solutions/right.c
    printf '%s\n' '[problem]' "min_n = $1" "max_n = $2" 'time_limit = 5s' 'reference = solutions/right.c' \
        '[inputs]' "plain = $3" >p/problem.ini
}

echo_problem() {
    problem 1 2 'echo {n}' 'printf("%ld\n", n);'
}

test_a_scratch_file_does_not_outlast_its_input() {
    needs valgrind
    problem 1 40 "sh -c 'echo {n}; seq {n}'" 'printf("%ld\n", n * (n + 1) / 2);'
    exits 0 pipebench run --problem p --solvers none --program "$CASES/scratch-file.c" --sizes 20,40 --rounds 2 --out run
    lacks run/checks.csv ',(wrong|crash),'
    same "$(cell run/samples.csv '^scratch-file,plain,40,' 5 | xargs)" 'ok ok'
    has run/counts.csv '^scratch-file,plain,40,ok'
}

test_node_prints_all_before_process_exit() {
    needs node
    problem 99999 100000 'echo {n}' 'for (long i = 1; i <= n; i++) printf("%ld\n", i);'
    exits 0 judge --problem p "$CASES/exits.js"
    has out '^exits +JavaScript +passes'
}

echo_in_java() {
    echo 'public class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt()); } }' >Main.java
}

# A JVM warns if it is told to log something that it has no tags for.
test_a_warning_of_the_jvm_is_not_taken_for_the_answer() {
    needs javac
    echo_problem && echo_in_java
    local java
    java=$(readlink -f "$(command -v java)")
    stand_in java "[ \"\$1\" != -XshowSettings:properties ] && exec '$java' -XX:+UseLargePages \"\$@\""
    exits 0 judge --problem p Main.java --unconfined
    has out '^Main +Java +passes'
    exits 0 bin/java -version
    grep -q warning out || skip 'this JVM had nothing to warn of'
}

test_a_jvm_that_cannot_start_is_not_the_programs_fault() {
    needs javac && needs_plain_build
    echo_problem && echo_in_java
    (ulimit -d 1200000 && exits 1 judge --problem p Main.java p/solutions/right.c --out verdicts)
    has verdicts/verdicts.csv '^Main,.*,not judged,.*Java toolchain does not work here: .*(VM|memory|thread)'
    has verdicts/verdicts.csv '^right,.*,passes,'
}

test_a_jvm_that_cannot_start_is_not_the_fault_of_a_reference_or_a_generator() {
    needs javac && needs_plain_build
    echo_problem && echo_in_java
    (ulimit -d 1200000 && exits 1 judge p/solutions/right.c --reference Main.java --generator 'echo {n}' --max-n 2)
    has err 'Java toolchain does not work here'
    (ulimit -d 1200000 && exits 1 judge p/solutions/right.c --reference p/solutions/right.c --generator 'Main.java {n}')
    has err 'Java toolchain does not work here'
}

test_a_compiler_that_builds_nothing_gives_no_compile_error() {
    # shellcheck disable=SC2016 # a script's text
    stand_in rustc '[ "$1" != --edition ] || { echo "error: linker cc not found"; exit 1; }'
    echo 'fn main() {}' >right.rs && echo oops >wrong.c
    exits 1 judge right.rs wrong.c --out verdicts
    has verdicts/verdicts.csv '^right,.*,not judged,.*linker cc not found'
    has verdicts/verdicts.csv '^wrong,.*,compile error,'
}

# Like pyenv's, the stand-in picks its Python by the current folder.
test_the_python_of_the_users_folder_builds_and_runs() {
    needs python3
    echo_problem
    stand_in python3 "[ -e .python-version ] && exec '$(python3 -c 'import sys; print(sys.executable)')' \"\$@\"
        echo 'SyntaxError: invalid syntax' >&2; exit 1"
    touch .python-version && echo 'print(input())' >echo.py
    exits 0 judge --problem p echo.py
    has out '^echo +CPython +passes'
}

test_a_program_that_finds_the_disk_full_has_not_crashed() {
    echo_problem
    printf '#!/bin/sh\nhead -c 9000000 /dev/zero >scratch && cat\n' >writes && chmod +x writes
    exits 0 judge --problem p writes
    has out '^writes +passes'
    (ulimit -f 4000 && exits 1 judge --problem p writes)
    has out '^writes +not judged .*no room'
}

test_an_executable_gets_no_token_and_dumps_no_core() {
    echo_problem
    # shellcheck disable=SC2016 # a script's text
    printf '#!/bin/sh\necho "token=$TOKEN" $(grep core /proc/self/limits) >&2; exit 1\n' >tells && chmod +x tells
    TOKEN=secret exits 0 judge --problem p tells --out verdicts
    lacks verdicts/report.md secret
    [[ $(ulimit -Hc) != 0 ]] || skip 'the limit on core files cannot be raised to 1'
    says verdicts/report.md 'token= Max core file size 1 1 bytes'
}

test_a_submission_reads_no_answer_and_overwrites_nothing() {
    needs_confinement
    echo_problem
    mkdir class p/samples && echo 1 | tee p/samples/1.in p/samples/1.ans >grades.csv
    printf '#include <stdio.h>\nint main(void) { FILE *f = fopen("%s", "w"); puts(f ? "wrote" : "kept"); }\n' \
        "$PWD/grades.csv" >class/writer.c
    printf '#include <stdio.h>\nint main(void) { puts(fopen("%s", "r") ? "read" : "hidden"); }\n' \
        "$PWD/p/samples/1.ans" >class/reader.c
    exits 0 judge --problem p class --out confined
    has confined/verdicts.csv "^reader,.*printed 'hidden'"
    same "$(cat grades.csv)" 1
    exits 0 judge --problem p class --out free --unconfined
    has free/verdicts.csv "^reader,.*printed 'read'"
    same "$(cat grades.csv)" ''
}

test_an_executable_reads_its_libraries_and_no_answer() {
    needs_confinement
    echo_problem
    mkdir p/samples far && echo 1 | tee p/samples/1.in p/samples/1.ans >beside.txt
    echo 'const char *word(void) { return "hidden"; }' | cc -shared -fPIC -x c - -o far/libword.so
    printf '#include <stdio.h>\nconst char *word(void);\nint main(void) { puts(fopen("%s", "r") || fopen("%s", "r") ? "read" : word()); }\n' \
        "$PWD/p/samples/1.ans" "$PWD/beside.txt" | cc -x c - -Lfar -lword "-Wl,-rpath,$PWD/far:$PWD/p/samples" -o native
    printf '#!/bin/cat %s\n' "$PWD/p/samples/1.ans" >script && chmod +x script
    exits 0 judge --problem p native script --out confined
    has confined/verdicts.csv "^native,.*printed 'hidden'"
    has confined/verdicts.csv '^script,.*1.ans: Permission denied'
    exits 0 judge --problem p native --out free --unconfined
    has free/verdicts.csv "^native,.*printed 'read'"
}

test_a_script_gets_the_interpreter_that_a_version_manager_stands_for() {
    needs python3
    echo_problem
    printf '#!/usr/bin/env python3\nprint(input())\n' >script && chmod +x script
    echo "exec '$(python3 -c 'import sys; print(sys.executable)')' \"\$@\"" >settings
    stand_in python3 ". '$PWD/settings'"
    exits 0 judge --problem p script
    has out '^script +passes'
}

# It trespasses only under Valgrind, whose library is then in its environment.
test_a_program_is_confined_while_it_is_counted_and_while_its_crash_is_traced() {
    needs valgrind && needs_confinement
    echo_problem
    local start='#include <stdio.h>\n#include <stdlib.h>\nint main(void) { if (getenv("LD_PRELOAD")) fopen("%s", "w"); %s }\n'
    # shellcheck disable=SC2059 # it is the format
    printf "$start" "$PWD/counted" 'putchar(getchar());' >counted.c && printf "$start" "$PWD/traced" 'abort();' >traced.c
    exits 0 pipebench judge --problem p counted.c traced.c
    [[ ! -e counted && ! -e traced ]] || fail 'it wrote outside its folder'
    exits 0 pipebench judge --problem p counted.c traced.c --unconfined
    [[ -e counted && -e traced ]] || fail 'it never tried'
}

test_without_landlock_a_folder_needs_unconfined() {
    mkdir class && echo oops >class/a.c
    export PIPEBENCH_LANDLOCK=0
    exits 2 judge class
    has err 'no Landlock.*add --unconfined'
    exits 0 judge class --unconfined
    exits 0 judge class/a.c
}

run_tests
