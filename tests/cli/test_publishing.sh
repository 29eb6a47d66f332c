#!/usr/bin/env bash
# People publish what pipebench writes, so it holds nothing private.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# The problem's input is N, and so is its answer.
echo_problem() {
    mkdir -p "$1/solutions"
    printf '#include <stdio.h>\nint main(void) { putchar(getchar()); }\n' >"$1/solutions/right.c"
    printf '%s\n' '[problem]' 'max_n = 2' 'reference = solutions/right.c' '[inputs]' "plain = $2" >"$1/problem.ini"
}

test_a_run_keeps_only_what_its_study_needs() {
    needs python3
    echo_problem p 'gen.py {n}'
    mkdir -p p/{class/kim,samples,data,parts,lib} private
    echo secret | tee p/{grades.csv,class/kim/main.c,solutions/notes.txt,data/key.txt,grades.py} private/diary >/dev/null
    ln -s ../private p/linked && ln -s ../private/diary p/diary.txt
    echo 1 | tee p/samples/1.{in,ans} p/data/words.txt p/parts/part1 'p/two words.txt' >/dev/null
    echo 'import sys' >p/lib/arguments.py && echo 'from lib import arguments' >p/helper.py
    cat >p/gen.py <<'END'
# Do not publish grades.csv.
import sys
sys.path.append(".")
import os, helper
class Input: grades = 0
open("data/words.txt"), open("parts/part%d" % 1), open("two words.txt")
print(sys.argv[1])
END
    exits 0 pipebench run --problem p --rounds 1 --no-counts --out run
    same "$(cd run/problem/p && find . -type f | sort | tr '\n' ' ')" \
        './data/words.txt ./gen.py ./helper.py ./lib/arguments.py ./parts/part1 ./problem.ini ./samples/1.ans ./samples/1.in ./solutions/right.c ./two words.txt '
    rm -r p
    exits 0 pipebench run --problem run/problem/p --dry-run
}

test_no_typed_absolute_path_is_published_and_resume_finds_the_programs() {
    local private="$PWD/kim lee"
    echo_problem "$private/p" 'echo {n}'
    mkdir work && cd work
    cp "$private/p/solutions/right.c" "$private/copy.c" && cp "$private/copy.c" here.c
    echo 'int main(void) { return 1; }' >"$private/wrong.c" && echo cat >"$private/cat.sh"
    exits 0 pipebench run --problem "$private/p" --program "far=$private/copy.c" --program="$PWD/here.c" --rounds 1 \
        --command "shell=sh '$private/cat.sh' 2>/dev/null" --command "absent='$private/absent'" --no-counts --out "$PWD/../run"
    sed -i '/^\(far\|shell\),plain,2,/d' ../run/samples.csv
    exits 0 pipebench resume ../run
    same "$(cell ../run/samples.csv '^(far|shell),plain,2,' 5 | xargs)" 'ok ok'
    has ../run/run.json '"file": "\.\.\./copy.c"'
    has ../run/run.json '"file": "\./here.c"'
    has ../run/run.json "\"sh '\.\.\./cat.sh' 2>/dev/null\""
    exits 0 pipebench judge --problem "$private/p" "$private/wrong.c" --no-counts --out "$private/verdicts"
    exits 0 pipebench explain "$private/copy.c" --problem "$private/p" --out "$private/explained"
    exits 0 pipebench run --problem "$private/p" --rounds 1 --no-counts --out "$private/again"
    exits 0 pipebench compare "$PWD/../run" "$private/again" --out "$private/compared"
    exits 0 pipebench combine "$PWD/../run" "$private/again" --out "$private/combined"
    same "$(grep -rlF -e 'kim lee' -e "$(basename "$OLDPWD")/" ../run "$private"/{verdicts,explained,compared,combined} || true)" ''
}

test_an_absolute_path_in_problem_ini_is_not_published() {
    mkdir private && echo 'echo "$@"' >private/gen.sh
    echo_problem p "/bin/sh $PWD/private/gen.sh {n}"
    exits 2 pipebench run --problem p --rounds 1 --no-counts --out run
    has err '^pipebench: p/problem.ini:5: .*absolute path'
    [[ ! -e run ]] || fail 'a run was begun'
    exits 0 pipebench judge --problem p p/solutions/right.c --no-counts

    ln -s ../private/gen.sh p/gen.sh
    echo_problem p '/bin/sh gen.sh {n}'
    exits 0 pipebench run --problem p --dry-run
}

run_tests
