#!/usr/bin/env bash
# Usage: language.sh EXTENSION. Right and wrong submissions in one language.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

EXTENSION=$1
declare -A TOOLS=([c]=gcc [cpp]=g++ [java]=javac [py]=python3 [js]=node [rs]=rustc)
[[ -n ${LIST:-} ]] || "${TOOLS[$EXTENSION]}" --version >/dev/null 2>&1 || skip "${TOOLS[$EXTENSION]} is not installed"

# submission KIND NAME. C++, Java and Python are the programs of solvers/programs/ with one edit.
submission() {
    local -A modes=([right]=0 [narrow]=1 [blind]=3)
    local -A edits=([narrow]='s/unsigned long long/int/g; s/%llu/%d/; s/long\b/int/g; s/^print\((.*)\)$/print(\1 % 2**32)/'
        [blind]='s/if \(wall\[r\]\[c\]\)/if (false)/; s/if \(!free\[r\]\[c\]\)/if (false)/; s/if free\[r\]\[c\]:/if True:/')
    local source=$ROOT/solvers/programs/dp.$EXTENSION
    [[ -e $source ]] || source=$ROOT/tests/programs/solution.$EXTENSION edits[$1]="s/(MODE(: u8)? = )0/\\1${modes[$1]}/"
    sed -E "${edits[$1]:-}; s/^import java.io/package boj.gold; &/; s/class Main/class Pipe17070/" "$source" >"$2.$EXTENSION"
}

# The limits are so generous that no verdict here depends on the speed of the machine.
test_verdicts() {
    mkdir class
    submission right 'class/파이프 옮기기' && submission narrow class/17070 && submission blind class/goal
    exits 0 judge class --time-limit 60s --out verdicts
    same "$(find class -type f | wc -l)" 3
    has out '^파이프 옮기기 .* passes.* passes'
    has out '^17070 .* passes.* wrong .*open, N=22: 32-bit overflow'
    has verdicts/verdicts.csv '^goal,.*,17070,wrong,walled-goal,3,'
    same "$(cat verdicts/inputs/failed-goal.txt)" $'3\n0 0 0\n0 0 0\n0 0 1'
    has verdicts/inputs/failed-goal.note "expected 0, printed '1'"
}

# As editors on Korean Windows save it.
test_encodings() {
    local mark=//
    [[ $EXTENSION != py ]] || mark='#'
    submission right plain
    { echo "$mark -*- encoding: cp949 -*- \"파이프\" 옮기기, it's 똠" && cat "plain.$EXTENSION"; } >commented
    iconv -f UTF-8 -t CP949 commented >"comment.$EXTENSION"
    exits 0 tiny_run --solvers none --sizes 5 --time-limit 60s --program "comment.$EXTENSION"
    same "$(cell run/samples.csv '^comment,open,5,' 5,11)" ok,9
    has <(json_lines run/run.json) "\"toolchain\": \".*\"sha256\": \"$(sha256sum <"comment.$EXTENSION" | cut -c1-64)\""

    iconv -f UTF-8 -t UTF-16 commented >"wide.$EXTENSION"
    { echo "$mark 주석" && echo "print(\"$mark 정답\")"; } | iconv -f UTF-8 -t CP949 >"string.$EXTENSION"
    exits 2 tiny_run --solvers none --dry-run --program "wide.$EXTENSION"
    says err 'is not UTF-8 text; save the file as UTF-8'
    exits 2 tiny_run --solvers none --dry-run --program "string.$EXTENSION"
    says err 'line 2 is not UTF-8 text; save the file as UTF-8'
    exits 0 judge "string.$EXTENSION" --lang ko
    says out '2번째 줄의 인코딩이 UTF-8이 아닙니다'
}

run_tests
