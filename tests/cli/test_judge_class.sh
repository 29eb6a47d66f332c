#!/usr/bin/env bash
# pipebench judge overlooks nobody, and tells what it knows as soon as it does.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

# failing FILE: a program that is wrong on the first board, which makes it quick to judge.
failing() {
    mkdir -p "$(dirname "$1")"
    echo 'int main(void) { return 0; }' >"$1"
}

test_every_student_gets_a_row() {
    failing class/kim/main.c && failing elsewhere/main.c
    mkdir class/{go,text,zip,empty} && touch class/{go/main.go,text/main.c.txt,zip/hw.zip,notes.txt}
    ln -s ../elsewhere class/linked
    exits 2 judge class --out verdicts
    same "$(cell verdicts/verdicts.csv ,17070, 1,5 | xargs)" \
        'empty,not judged go,not judged kim,wrong linked,wrong text,not judged zip,not judged'
    has out "^go +not judged +not judged +a language that pipebench does not build: 'main.go'"
    has out "^text +not judged .* one extension too many: 'main.c.txt'"
    has verdicts/verdicts.csv "^zip,class/zip,.*an archive to unpack first: 'hw.zip'"
    says verdicts/report.md '4 of 6 submissions could not be judged:** - empty: the folder is empty - go: '
    says out 'were passed over: class/notes.txt.'
    says verdicts/report.md 'were passed over: class/notes.txt.'
    has err '4 submissions could not be judged'

    # A folder prints only its table, and leaves the details to the report.
    same "$(head -c 4 out)" name
    has err '^kim: wrong / wrong$'
    says verdicts/report.md 'The smallest failing board found'

    rm -r class/kim class/linked
    exits 2 judge class --lang ko
    has out "^zip +채점하지 않음 .*압축 파일: 'hw.zip'"
}

test_a_missing_toolchain_is_no_success() {
    touch a.kt && stand_in kotlinc 'exit 127'
    exits 2 judge a.kt
    has out '^a +Kotlin +no toolchain'
    has err '1 submission could not be judged'
}

# The stand-in for java answers as a right program would, so that no JVM has to start for each board.
test_a_java_class_that_17070_would_refuse_shows_in_the_table() {
    mkdir class && echo 'public class Pipe { public static void main(String[] a) {} }' >class/kim.java
    edited right.c "$SMALL; s/^int main\(void\) \{/& if (ungetc(getchar(), stdin) == EOF) return puts(\"1\"), 0;/"
    stand_in javac 'exit 0' && cc -w right.c -o bin/java
    exits 0 judge class
    has out '^kim +Java +passes, but not named Main +passes, but not named Main '
}

# It is stopped while it counts, which never ends by itself.
test_verdicts_come_before_any_count_and_outlast_an_interruption() {
    edited a.c "$SMALL" && failing b.c && mkdir temporary
    stand_in valgrind 'while :; do :; done'
    PATH=$PWD/bin:$PATH TMPDIR=$PWD/temporary "$PIPEBENCH" judge a.c b.c --out verdicts >out 2>err &
    local code=0
    eventually grep -q '^- 17069: passes' out
    eventually grep -q '^- 17069: wrong' out
    kill -TERM $!
    wait $! || code=$?
    same "$code" 130
    same "$(cell verdicts/verdicts.csv ,17070, 1,5,10 | head -n 1)" 'a,passes,'
    has verdicts/report.md '^\| a \| C \| passes \| passes \|'
    same "$(ls temporary)" ''
}

test_without_counts_there_is_no_class() {
    failing a.c
    exits 0 judge a.c --out verdicts
    has out '^name +language +17070 +17069 +time +memory +cause$'
    lacks out 'Class'
    same "$(cell verdicts/verdicts.csv ,17070, 10)" ''
    exits 0 pipebench judge a.c
    says out 'Class: unknown. Fix the failure above first.'
}

# The pipe has no reader from the start, so that nothing depends on who is faster.
into_closed_pipe() (
    mkfifo pipe
    # shellcheck disable=SC2094 # the reading end is only opened to be closed
    exec 3<>pipe >pipe 3<&-
    rm pipe
    "$@"
)

test_a_closed_pipe_loses_no_report_and_leaves_nothing_behind() {
    failing a.c && failing b.c && mkdir temporary
    export TMPDIR=$PWD/temporary
    exits 141 into_closed_pipe judge a.c b.c --jobs 1 --out verdicts
    same "$(grep -c '^| . | C | wrong' verdicts/report.md)" 2
    exits 141 into_closed_pipe judge a.c b.c
    same "$(cat err)" ''
    exits 141 into_closed_pipe pipebench run --dry-run --solvers none --program a.c
    same "$(ls temporary)" ''
}

run_tests
