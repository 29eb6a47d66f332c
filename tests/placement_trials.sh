#!/usr/bin/env bash
# Are the intervals as wide as they should be? Links pipebench behind 0, 16, 32 and 48 bytes of unrelated code, runs a
# study with each link, and prints how many ratios lie in the 95% interval of another link. It needs an idle machine.
# Usage: tests/placement_trials.sh [SOURCE_FOLDER]
set -euo pipefail
source_folder=$(realpath "${1:-$(dirname "$0")/..}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

PADDINGS=(0 16 32 48)
for bytes in "${PADDINGS[@]}"; do
    printf '.text\n.fill %d\n.section .note.GNU-stack,"",%%progbits\n' "$bytes" | cc -c -x assembler - -o "$bytes.o"
    # The linker's flags come before the objects, so the padding lies before all of the code.
    cmake -S "$source_folder" -B build -DPIPEBENCH_TESTS=OFF -DCMAKE_EXE_LINKER_FLAGS="$PWD/$bytes.o" >/dev/null
    cmake --build build --target pipebench --parallel "$(nproc)" >/dev/null
    cp build/pipebench "pipebench-$bytes"
done

for bytes in "${PADDINGS[@]}"; do
    "./pipebench-$bytes" run --sizes 4,6,8,10,12,14,16,32,64,128,256 --no-counts --out "run-$bytes" >/dev/null 2>&1
done

awk -F, '
    FNR == 1 { link++; for (i = 1; i <= NF; i++) column[$i] = i; next }
    $column["ratio_low"] != "" && $column["ratio_high"] != "" && $column["solver"] != $column["baseline"] {
        point = $column["solver"] " " $column["board"] " " $column["n"]
        points[point]
        ratio[link, point] = $column["ratio"]
        low[link, point] = $column["ratio_low"]
        high[link, point] = $column["ratio_high"]
    }
    # The rounds of a search on random boards differ in their work, which makes its interval too easy to hit.
    END {
        for (point in points) {
            if (point ~ /^bfs random/) continue
            for (one = 1; one <= link; one++) for (other = 1; other <= link; other++) {
                if (one == other || !((one, point) in ratio) || !((other, point) in ratio)) continue
                pairs++
                inside += low[other, point] <= ratio[one, point] && ratio[one, point] <= high[other, point]
                width += (high[other, point] - low[other, point]) / ratio[other, point]
            }
        }
        printf "%d of %d ratios (%.0f%%) lie in the interval of another link.\n", inside, pairs, 100 * inside / pairs
        printf "An interval spans %.1f%% of its ratio on average.\n", 100 * width / pairs
        exit inside < 0.85 * pairs
    }' run-*/summary.csv
