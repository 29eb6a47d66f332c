#!/usr/bin/env bash
# pipebench judge when something goes wrong: with a submission, with its surroundings, or with pipebench itself.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

# A number for sleep that no other process has in its command line.
MARK=8$$.17070

test_a_crash_names_its_exception_and_line() {
    needs python3
    printf 'import sys\ndef corner(board, n):\n    return board[n][n]\nprint("x" * 3000, file=sys.stderr)\nprint(corner([[0]], int(input())))\n' >index-error.py
    exits 0 judge index-error.py --language CPython --out verdicts
    says out 'at N=3: index-error.py, line 3: IndexError: list index out of range.'
    has out '^index-error +CPython +wrong .*N=3: IndexError$'
    lacks out 'time-limit|___'
    has verdicts/inputs/failed-index-error.note '^x{3000}$'
    has verdicts/inputs/failed-index-error.note '^  File "index-error.py", line 5, in <module>$'
    exits 0 judge index-error.py --language CPython --lang ko
    says out 'index-error.py 파일의 3번째 줄에서 런타임 에러: IndexError'
}

test_a_signal_gets_its_line() {
    needs valgrind
    printf '#include <stdio.h>\nvolatile int *volatile nowhere;\nint main(void) {\n    puts("1");\n    *nowhere = 1;\n}\n' >null.c
    exits 0 tiny_run --solvers none --sizes 3 --program null.c
    has run/checks.csv '^null,17070,open,3,crash,.*null.c, line 5: killed by signal 11 .*,5,11,,.*""signal"":11,'
}

test_the_users_surroundings_change_no_verdict() {
    needs node
    mkdir project && echo '{"type": "module"}' >project/package.json
    printf 'require("fs").readFileSync(0);\nconsole.log(1);\n' >one.js
    FORCE_COLOR=1 NODE_OPTIONS=--no-such-option TMPDIR=$PWD/project exits 0 judge one.js
    says out "on the board \"walled-goal\" at N=3: expected 0, printed '1'"
}

test_a_full_temporary_folder_is_no_compile_error() {
    edited a.c "$SMALL"
    (ulimit -f 4 && exits 1 judge a.c)
    has out '^a +C +not judged .*no room to build and run programs in'
    lacks out 'compile error'
}

# Root may read anything, unless it gives up that right.
as_ordinary_user() {
    if ((EUID == 0)); then
        setpriv --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

test_what_cannot_be_read_is_not_judged_and_stops_nobody() {
    as_ordinary_user true 2>/dev/null || skip 'root cannot give up its rights here'
    mkdir -p class/locked && echo oops >class/z.c && touch class/secret.c && truncate -s 17M class/huge.c
    mkfifo class/fifo.c && chmod 0 class/locked class/secret.c
    exits 2 as_ordinary_user "$PIPEBENCH" judge --no-counts class --out verdicts
    chmod 700 class/locked
    same "$(cell verdicts/verdicts.csv ,17070, 1,5 | xargs)" \
        'fifo,not judged huge,not judged locked,not judged secret,not judged z,compile error'
    has out '^huge +C +not judged .*larger than the limit of 16 MiB'
    has out '^locked +not judged .*Permission denied'
    has verdicts/report.md '^    z.c:1:1: error'
    has err '4 submissions could not be judged'
}

test_an_old_kotlin_is_named_as_the_likely_cause() {
    echo 'fun main() = println(readln())' >new.kt
    # shellcheck disable=SC2016 # a script's text
    stand_in kotlinc 'echo "OpenJDK 64-Bit Server VM warning: Options -Xverify:none and -noverify were deprecated" >&2
        [ "$1" = -version ] && echo "info: kotlinc-jvm 1.3-SNAPSHOT" >&2 && exit
        if ! grep -q readln main.kt; then exit; fi
        echo "main.kt:1:22: error: unresolved reference: readln" >&2; exit 1'
    exits 0 judge new.kt
    says out "Compile error: unresolved reference: readln. This machine's Kotlin compiler is old"
    says out 'version 1.6 or later from https://kotlinlang.org'
}

test_a_compiler_that_waits_for_ever_stops_nobody() {
    mkfifo never && echo "#include \"$PWD/never\"" >a.cpp && echo oops >b.c
    exits 0 judge --unconfined a.cpp b.c --jobs 1
    has out '^a +C\+\+17 +compile error .*g\+\+ did not finish'
    has out '^b +C +compile error'
}

test_a_compiler_does_not_outlive_a_killed_judge() {
    stand_in gcc "[ \"\$1\" = --version ] || { touch '$PWD/began'; while :; do sleep $MARK & sleep 0.1; done; }"
    touch a.c && mkdir temporary
    PATH=$PWD/bin:$PATH TMPDIR=$PWD/temporary "$PIPEBENCH" judge --unconfined a.c &
    eventually test -e began
    kill -9 $!
    wait $! || true
    eventually none_running "sleep $MARK"
}

test_an_interruption_keeps_the_verdicts_so_far() {
    stand_in rustc "[ \"\$1\" != --edition ] || { touch '$PWD/began'; while :; do :; done; }"
    echo oops | tee a.c >c.c && touch b.rs && mkdir temporary
    PATH=$PWD/bin:$PATH TMPDIR=$PWD/temporary "$PIPEBENCH" judge --unconfined a.c b.rs c.c --jobs 1 --out verdicts >out 2>err &
    local code=0
    eventually test -e began
    kill -TERM $!
    wait $! || code=$?
    same "$code" 130
    same "$(cell verdicts/verdicts.csv ,17070, 1,5 | xargs)" 'a,compile error b,not judged c,not judged'
    says verdicts/report.md '2 of 3 submissions could not be judged:** - b: judging stopped before its turn - c: '
    has out '^c +C +not judged'
    has err 'interrupted; 2 submissions got no verdict'
    same "$(ls temporary)" ''
}

# Each stand-in waits until the other has begun, which it can only if both run at once.
test_jobs_run_at_once_and_are_reported_in_order() {
    stand_in gcc "[ \"\$1\" = --version ] || [ -s main.c ] && exit; touch '$PWD/c'; until [ -e '$PWD/rust' ]; do :; done; echo error: met; exit 1"
    stand_in rustc "[ \"\$1\" != --edition ] || [ -s main.rs ] && exit; touch '$PWD/rust'; until [ -e '$PWD/c' ]; do :; done; echo error: met; exit 1"
    touch a.c b.rs
    exits 0 judge --unconfined b.rs a.c --jobs 2 --out verdicts
    same "$(cell verdicts/verdicts.csv ,17070, 1,11 | xargs)" 'b,Compile error: met a,Compile error: met'
}

test_names_from_a_korean_windows_zip_are_utf8_everywhere() {
    local name
    name=$(printf 김철수 | iconv -f UTF-8 -t CP949)
    mkdir 과제 && echo oops >"과제/$name.c"
    exits 0 judge 과제 --out verdicts
    has verdicts/verdicts.csv '^김철수,과제/김철수.c,C,17070,compile error'
    cat out verdicts/verdicts.csv verdicts/report.md | iconv -f UTF-8 -t UTF-8 >/dev/null
    edited "과제/$name.c" "$SMALL"
    exits 0 tiny_run --solvers none --program 과제
    has out '김철수'
    cat run/*.* | iconv -f UTF-8 -t UTF-8 >/dev/null
    has run/run.json '"과제/김철수.c"'
    sed -i '$d' run/samples.csv
    exits 0 pipebench resume run
}

run_tests
