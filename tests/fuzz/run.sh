#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]. Builds the fuzz targets with clang, and runs each that long.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
(($# > 0)) || set -- boards descriptions options run_folder

CC=clang CXX=clang++ CFLAGS=-O1 cmake -S . -B build-fuzz -DPIPEBENCH_FUZZ=ON >/dev/null
cmake --build build-fuzz --parallel "$(nproc)" --target "${@/#/fuzz_}" >/dev/null

corpus=build-fuzz/corpus
mkdir -p "$corpus"/{boards,descriptions,options,run_folder}
printf 'title\n2\n3\n0 0 0\n0,1,0\n000\nanswer:\n1\n\n0 0 0 # note\n100\n0;0;0\n' >"$corpus/boards/seed"
printf '%s\n' --preset full --solvers dp,bfs --boards open,random:.1 --sizes 3..9,64 --rounds=6 --warmup 1ms \
    --min-time 2ms --seed 5 --time-limit 1s --memory-limit 1G --baseline dp --program a=b.c --command c=d |
    head -c -1 >"$corpus/options/seed"
for file in run.json samples.csv boards.csv checks.csv visits.csv overflow.csv; do
    cat "tests/data/format-1/$file" && printf '\f'
done >"$corpus/run_folder/seed"
printf '%s\n' solver,board,n,status,instructions,cache_misses,branch_misses,nodes,note \
    dp,open,{8,16,32,64,128},ok,1539,0,27,, bfs,open,{4,5,6,7,8,9},ok,900,1,2,50, >>"$corpus/run_folder/seed"
number=0
while read -r description; do
    number=$((number + 1))
    printf '%s' "$description" >"$corpus/descriptions/seed$number"
done <<'END'
N M; A[N]; M lines: L R; N, M <= 100,000; |A| <= 2*10^5; 1 ≤ L < R ≤ N; A: distinct, sorted; A != 0
N M S; M lines: U V; P[N-1]; N <= 1e3; 0 <= M <= min(N(N-1)/2, 50); S <= N; U V: connected, simple, acyclic; P: parents
T; T cases: N M; N lines: G[M]; T, M <= 9; sum of N <= 99; G: letters a-c.#; G: route .
Q; S; Q lines: "add" K A[K] | 2 X Y; Q lines: B[i]; S: letters 01; len(S), Q, K, A, B, X, Y < 9; X != Y
END

# Interned text is never freed, so a long campaign needs room.
for target in "$@"; do
    G_DEBUG=fatal-criticals G_SLICE=always-malloc "build-fuzz/tests/fuzz_$target" -max_total_time="$seconds" \
        -seed=1 -timeout=20 -rss_limit_mb=8192 -verbosity=0 -print_final_stats=1 -artifact_prefix=build-fuzz/ \
        "$corpus/$target"
done
