#!/usr/bin/env bash
# Rewrites tests/data/pinned and the derived files of results/ with the current build. Review the change with `git diff`.
# The published pictures are drawn again too, unless --no-pictures is given.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/cli/lib.sh"
# shellcheck source=tests/cli/pinned.sh
source "$ROOT/tests/cli/pinned.sh"
set -e

PIPEBENCH=${PIPEBENCH:-$ROOT/build/pipebench}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

for run in "${PINNED_RUNS[@]}"; do
    derive "$run" "$run"
    rm -rf "$ROOT/tests/data/pinned/${run##*/}"
    for file in $(files_in "$run"); do
        install -D -m 644 "$run/$file" "$(pinned_copy "$run" "$file")"
    done
done

if [[ ${1:-} != --no-pictures ]]; then
    real_gnuplot
    for run in "${PINNED_RUNS[@]}"; do
        [[ $run == results/* ]] || continue
        rm -rf pictures && cp -r "$ROOT/$run" pictures && rm -rf pictures/figures
        exits 0 pipebench report pictures
        rm -f "$ROOT/$run"/figures/*.svg
        cp pictures/figures/*.svg "$ROOT/$run/figures"
    done
    # README.ko.md shows this one.
    rm -rf pictures && cp -r "$ROOT/results/reference" pictures
    exits 0 pipebench report pictures --lang ko
    cp pictures/figures/blowup.svg "$ROOT/results/reference/figures/blowup.ko.svg"
fi

# By these hashes, `pipebench report` knows which files of a published study nobody has edited.
for run in "${PINNED_RUNS[@]}"; do
    [[ $run == results/* ]] || continue
    (cd "$ROOT/$run" && sha256sum -- *.csv *.md *.tex *.bib figures/*.svg | sed 's/  / /' >.published)
done
