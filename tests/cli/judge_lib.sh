# shellcheck shell=bash
# What the tests of pipebench judge share.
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

# stand_in TOOL SCRIPT: `judge` below finds it in place of the real tool.
stand_in() {
    mkdir -p bin && printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"
}

# Classes are tested with the counts.
judge() {
    PATH=$PWD/bin:$PATH "$PIPEBENCH" judge --no-counts "$@"
}

export SMALL='s/MAX_N = 1024/MAX_N = 32/'
