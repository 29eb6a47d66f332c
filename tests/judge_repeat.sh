#!/usr/bin/env bash
# Judges the twelve programs of solvers/programs/ again and again, and lists what did not repeat.
#
#   tests/judge_repeat.sh [RUNS [FOLDER]]
#
# It fails if a class or its line differs between runs, or if verdicts that do not say that they are close do.
# FOLDER keeps each run's files, and a run that is there already is not repeated.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
pipebench=${PIPEBENCH:-$root/build/pipebench}
runs=${1:-10}
folder=${2:-$(mktemp -d)}

for ((run = 1; run <= runs; run++)); do
    if [[ ! -e $folder/$run.done ]]; then
        rm -rf "${folder:?}/$run"
        "$pipebench" judge "$root/solvers/programs" --out "$folder/$run" >/dev/null
        touch "$folder/$run.done"
    fi
    echo "run $run of $runs is in $folder/$run"
done

python3 - "$folder" "$runs" <<'END'
import collections, csv, sys

classes = collections.defaultdict(collections.Counter)
verdicts = collections.defaultdict(collections.Counter)
for run in range(1, int(sys.argv[2]) + 1):
    with open(f"{sys.argv[1]}/{run}/verdicts.csv", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["judge"] == "17070":
                classes[row["name"]][f"{row['class']}, line {row['line'] or 'unknown'}"] += 1
            verdicts[row["name"], row["judge"]][f"{row['verdict']} as {row['language']}", row["close"]] += 1

differences = 0
for name, seen in classes.items():
    differences += len(seen) > 1
    print(f"{name}: " + "; ".join(f"{found} ({count})" for found, count in seen.items()))
for (name, judge), seen in verdicts.items():
    differences += len([verdict for verdict, close in seen if close != "yes"]) > 1
    words = (f"{verdict}{', close' if close == 'yes' else ''} ({count})" for (verdict, close), count in seen.items())
    print(f"{name}, {judge}: " + "; ".join(words))
print(f"{differences} classes or clear verdicts differ between runs")
sys.exit(differences > 0)
END
