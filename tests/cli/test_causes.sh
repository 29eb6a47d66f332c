#!/usr/bin/env bash
# A cause is worded in the reader's language, wherever it comes from. tests/unit/test_causes.c has every code.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

test_the_english_note_of_an_older_run_is_worded_in_korean() {
    cp -r "$ROOT/tests/data/format-1" pipes && cp -r "$ROOT/tests/data/format-2" pairs
    exits 0 pipebench report pipes --lang ko
    says pipes/report.md "32비트 정수 오버플로(정답 4345413252, 출력 '50445956')"
    exits 0 pipebench report pairs --lang ko
    says pairs/report.md "출력이 다름(기대한 출력 '4999950000', 출력 '704982704')"
}

test_a_korean_run_has_korean_words_and_english_columns() {
    echo 'int main(void) { return 3; }' >quits.c
    exits 0 tiny_run --solvers dp --sizes 3 --program quits.c --lang ko
    says run/report.md '런타임 에러: 종료 코드 3'
    says run/inputs/failed-quits.note '런타임 에러: 종료 코드 3'
    has run/samples.csv '^quits,.*,"in the pilot, exit code 3",.*""code"":""crash"",""exit_code"":3,'
}

test_explain_says_in_korean_why_counting_stopped() {
    needs valgrind
    echo 'int main(void) { return 3; }' >quits.c
    exits 0 pipebench explain quits.c --generator 'echo {n}' --lang ko
    says out '런타임 에러: 종료 코드 3'
    lacks out '[a-z]+ [a-z]+ [a-z]+|exit'
}

test_a_compile_error_of_our_own_is_korean_except_in_the_columns() {
    needs javac
    printf 'class %s { public static void main(String[] a) {} }\n' "$(printf 'A%.0s' {1..300})" >long.java
    printf 'char *s = "\xb1\xe8";\n' >bytes.c
    echo 'int main(void) {}' >stopped.cpp && mkdir bin
    printf '#!/bin/sh\n! grep -qs void main.cpp || truncate -s 600M a b\n' >bin/g++
    chmod +x bin/g++
    PATH=$PWD/bin:$PATH exits 0 pipebench judge --no-counts long.java bytes.c stopped.cpp --lang ko --out verdicts
    says out '클래스 이름이 너무 깁니다'
    says out '1번째 줄의 인코딩이'
    says out 'g++의 컴파일이 끝나지 않았습니다'
    lacks out '[a-z]+ [a-z]+ [a-z]+'
    has verdicts/verdicts.csv '^long,.*the name of its class is too long'
    has verdicts/verdicts.csv '^bytes,.*line 1 is not UTF-8'
    has verdicts/verdicts.csv '^stopped,.*g\+\+ did not finish \(stopped after writing'
}

run_tests
