#!/usr/bin/env bash
# Scores the classes of the corpus (README.md): score.sh [--count] [--rival] [FILE...]
set -euo pipefail
corpus=$(cd "$(dirname "$0")" && pwd)
build=$(dirname "${PIPEBENCH:-$corpus/../../build/pipebench}")

cmake --build "$build" --target score_corpus >&2
exec "$build/tests/score_corpus" "$corpus" "$@"
