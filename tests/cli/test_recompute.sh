#!/usr/bin/env bash
# The claims of the stored runs follow from their raw files by the rules of docs/method.md.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# recomputes RUN KIND...: a script that shares no code with pipebench gets the run's claims, those kinds among them.
recomputes() {
    local kind
    needs python3
    cp -r "$ROOT/$1" run
    rm -f run/{claims,classes,projections}.csv
    # Without gnuplot the figures are skipped, which is an error, and the tables are written all the same.
    PATH=/nonexistent "$PIPEBENCH" report run >/dev/null 2>&1 || true
    exits 0 python3 "$ROOT/tests/recompute.py" run
    for kind in "${@:2}"; do
        has out "^recomputed:.* [0-9]+ $kind(,|\$)"
    done
}

test_built_in_solvers() {
    recomputes results/reference time ratio exponent factor slower-from node-ns projected-time projected-memory leading-coefficient
}

test_programs_of_another_problem() {
    recomputes results/sorting time ratio exponent projected-time leading-coefficient
}

test_a_changed_claim_is_noticed() {
    recomputes results/languages leading-coefficient factor node-ns projected-time projected-memory
    sed -i -E 's|^(factor/bfs-cpp/open,machine,[^,]+),[^,]+|\1,2|' run/claims.csv
    exits 1 python3 "$ROOT/tests/recompute.py" run
    has out '^differs: factor/bfs-cpp/open'
}

run_tests
