# shellcheck shell=bash
# What the end-to-end tests share. A test is a function named test_*, run in an empty folder of its own.
set -uo pipefail
export LC_ALL=C
unset PIPEBENCH_RESULTS
# A template that mentions a name which the code never put stops the program.
export PIPEBENCH_CHECK_TEMPLATES=1 G_DEBUG=fatal-criticals
# A thousand small inputs take seconds, so only the tests of trials have any.
export PIPEBENCH_TRIALS=0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export ROOT

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    tail -n 20 out err >&2 2>/dev/null
    exit 1
}

pipebench() {
    "$PIPEBENCH" "$@"
}

# Drawing takes most of a tiny run's time, so a stand-in does it unless a test calls `real_gnuplot`.
REAL_PATH=$PATH
PATH=$ROOT/tests/cli/stand-ins:$PATH

real_gnuplot() {
    PATH=$REAL_PATH
}

# CTest counts a test that ends with this code as skipped.
SKIPPED=77

# skip REASON: the only way for a test to end early.
skip() {
    echo "skipped: $*"
    exit $SKIPPED
}

# needs TOOL...: skips the test if one is not installed.
needs() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || skip "$tool is not installed"
    done
}

needs_plain_build() {
    [[ ${SANITIZED:-OFF} != ON ]] || skip 'the sanitizers are in the way'
}

# The sanitized build meets the Landlock of Debian 12, and the plain one that of this kernel.
[[ ${SANITIZED:-OFF} != ON ]] || export PIPEBENCH_LANDLOCK=${PIPEBENCH_LANDLOCK:-2}
# Where the kernel has none, every command is run as with --unconfined.
if [[ -z ${LIST:-} && $("${PIPEBENCH:-true}" judge "$ROOT/tests/programs" --problem /dev/null 2>&1) == *'no Landlock'* ]]; then
    export PIPEBENCH_LANDLOCK=off
fi

needs_confinement() {
    [[ ${PIPEBENCH_LANDLOCK:-} != off ]] || skip 'this kernel has no Landlock'
}

needs_java_counts() {
    needs javac
    [[ -e /usr/share/java/asm-tree.jar || -n ${PIPEBENCH_ASM:-} ]] || skip 'libasm-java is not installed'
}

# A run that is over in a moment. Later options override these.
tiny_run() {
    pipebench run --solvers dp --boards open --sizes 3,4 --rounds 1 --min-time 100us --warmup 0 --no-counts --out run "$@"
}

# exits CODE COMMAND...: leaves the command's output in the files out and err.
exits() {
    local expected=$1 code=0
    shift
    "$@" >out 2>err || code=$?
    ((code == expected)) || fail "exit code $code, not $expected: $*"
}

# has FILE PATTERN, where the pattern is an extended regular expression.
has() {
    grep -qE -- "$2" "$1" || fail "no /$2/ in $1: $(head -c 1500 "$1")"
}

lacks() {
    [[ -e $1 ]] || fail "no file $1"
    ! grep -qE -- "$2" "$1" || fail "/$2/ in $1: $(grep -E -- "$2" "$1" | head -n 3)"
}

# says FILE TEXT: the text is there, however its lines were wrapped.
says() {
    tr -s ' \n' ' ' <"$1" | grep -F -- "$2" >/dev/null || fail "no '$2' in $1"
}

same() {
    [[ $1 == "$2" ]] || fail "'$1' is not '$2'"
}

same_file() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ: $(diff "$1" "$2" | head -n 6)"
}

# eventually COMMAND...: waits up to five minutes for it to succeed.
eventually() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never held: $*"
        sleep 0.01
    done
}

# cell FILE ROW_PATTERN COLUMN
cell() {
    grep -E -- "$2" "$1" | cut -d, -f"$3"
}

# run.json with each object of a list on one line.
json_lines() {
    tr -d '\n' <"$1" | sed -E 's/ +/ /g; s/\[ /[/g; s/ \]/]/g; s/\{ /\n{/g'
}

# allow_round_times RUN: for a test that puts times of its own into samples.csv.
allow_round_times() {
    sed -i -E 's/"round_times": [0-9]+/"round_times": 1000000/' "$1/run.json"
}

has_rows() {
    [[ -e $1 ]] && (($(wc -l <"$1") > $2))
}

# No live process has this text in its command line.
none_running() {
    local process
    for process in /proc/[0-9]*; do
        if [[ $(tr '\0' ' ' 2>/dev/null <"$process/cmdline") == *"$1"* ]]; then
            return 1
        fi
    done
}

# ONLY=PATTERN runs just the tests whose names match. LIST=1 names the tests, so that CTest can run each by itself.
run_tests() {
    local name names folder start failures=0 skips=0
    mapfile -t names < <(compgen -A function test_ | grep -E -- "${ONLY:-}")
    ((${#names[@]} > 0)) || fail "no test matches '${ONLY:-}'"
    if [[ -n ${LIST:-} ]]; then
        printf '%s\n' "${names[@]}"
        return
    fi
    for name in "${names[@]}"; do
        folder=$(mktemp -d) start=$SECONDS
        # Outside a condition, so that set -e is in force.
        (
            set -e
            cd "$folder"
            export XDG_STATE_HOME=$folder.state
            "$name"
        )
        case $? in
        0) echo "ok: $name ($((SECONDS - start)) s)" ;;
        "$SKIPPED") echo "not run: $name" && skips=$((skips + 1)) ;;
        *) echo "not ok: $name" && failures=$((failures + 1)) ;;
        esac
        rm -rf "$folder" "$folder.state"
    done
    ((failures == 0)) || return 1
    ((skips < ${#names[@]})) || return $SKIPPED
}
