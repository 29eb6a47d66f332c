#!/usr/bin/env bash
# Usage: language.sh EXTENSION. Four kinds of submission in one language.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

EXTENSION=$1
declare -A TOOLS=([c]=gcc [cpp]=g++ [java]=javac [py]=python3 [js]=node [rs]=rustc)
[[ -n ${LIST:-} ]] || "${TOOLS[$EXTENSION]}" --version >/dev/null 2>&1 || skip "${TOOLS[$EXTENSION]} is not installed"

# submission KIND NAME. C++, Java and Python are the programs of solvers/programs/ with one edit.
submission() {
    local -A modes=([right]=0 [narrow]=1 [search]=2 [blind]=3)
    local -A edits=([narrow]='s/unsigned long long/int/g; s/%llu/%d/; s/long\b/int/g; s/^print\((.*)\)$/print(\1 % 2**32)/'
        [blind]='s/if \(wall\[r\]\[c\]\)/if (false)/; s/if \(!free\[r\]\[c\]\)/if (false)/; s/if free\[r\]\[c\]:/if True:/')
    local source=$ROOT/solvers/programs/dp.$EXTENSION
    [[ $1 != search ]] || source=${source%/*}/dfs.$EXTENSION
    [[ -e $source ]] || source=$ROOT/tests/programs/solution.$EXTENSION edits[$1]="s/(MODE(: u8)? = )0/\\1${modes[$1]}/"
    sed -E "${edits[$1]:-}; s/^import java.io/package boj.gold; &/; s/class Main/class Pipe17070/" "$source" >"$2.$EXTENSION"
}

test_verdicts() {
    mkdir mine
    submission right 'mine/파이프 옮기기' && submission narrow mine/17070 && submission search mine/dfs && submission blind mine/goal
    exits 0 tiny_run --solvers none --sizes 22,24 --time-limit 500ms --program "mine/파이프 옮기기.$EXTENSION" --program "narrow=mine/17070.$EXTENSION" \
        --program "mine/goal.$EXTENSION" --program "mine/dfs.$EXTENSION"
    same "$(find mine -type f | wc -l)" 4
    has <(json_lines run/run.json) "\"toolchain\": \".*\"sha256\": \"$(sha256sum <"mine/goal.$EXTENSION" | cut -c1-64)\""

    same "$(grep -cE '^파이프 옮기기 +170(70|69) +passes' out)" 2
    has run/samples.csv '^파이프 옮기기,open,24,1,ok'

    has out '^narrow +17070 +passes'
    has out '^narrow +17069 +wrong +open, N=22 .*32-bit overflow'
    says out 'narrow is correct up to N=21'
    lacks run/samples.csv '^narrow,open,(22,1,ok|24)'

    has out "^dfs.$EXTENSION +17069 +too slow"

    has out '^goal +17070 +wrong +walled-goal, N=3'
    same "$(cat run/inputs/failed-goal.txt)" $'3\n0 0 0\n0 0 0\n0 0 1'
    has run/inputs/failed-goal.note "expected 0, printed '1'"
}

# As Windows editors save it, under a comment that names the encoding.
test_encodings() {
    local mark=// encoding
    [[ $EXTENSION != py ]] || mark='#'
    submission right plain
    for encoding in CP949 UTF-16; do
        { echo "$mark -*- encoding: cp949 -*- 파이프 옮기기" && cat "plain.$EXTENSION"; } |
            iconv -f UTF-8 -t "$encoding" >"$encoding.$EXTENSION"
    done
    exits 0 tiny_run --solvers none --dry-run --program "CP949.$EXTENSION" --program "UTF-16.$EXTENSION"
}

run_tests
