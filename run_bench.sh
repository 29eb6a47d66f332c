#!/usr/bin/env bash
# Installs what is missing, builds pipebench, and runs the study or the tests.
set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)
build=$root/build
missing=()

usage() {
    cat <<'END'
Usage: ./run_bench.sh [--no-install] [RUN OPTIONS]   set up, build and run the study
       ./run_bench.sh [--no-install] test            set up, build and run the tests

Missing packages are installed with apt, through sudo unless you are root.
With --no-install they are only named.

Examples:
  ./run_bench.sh                      the standard study, about a minute
  ./run_bench.sh --preset quick       the same picture in seconds
  ./run_bench.sh --program mine.cpp   your own solution beside the others

'build/pipebench run --help' lists every run option.
END
}

stop() {
    printf 'run_bench.sh: %s\n' "$1" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Adds the Debian package $1 to `missing` unless the command that follows succeeds.
need() {
    local package=$1
    shift
    "$@" >/dev/null 2>&1 || missing+=("$package")
}

has_cmark_extensions() {
    [[ -e $(pkg-config --variable=includedir libcmark-gfm)/cmark-gfm-core-extensions.h ]]
}

has_font() {
    [[ -n $(fc-list "$1") ]]
}

find_missing() {
    need gcc has "${CC:-cc}"
    need libc6-dev "${CC:-cc}" -E -x c - <<<'#include <stdio.h>'
    need g++ has "${CXX:-c++}"
    need make has make
    need cmake has cmake
    need pkg-config has pkg-config
    need libbenchmark-dev pkg-config --exists benchmark
    need libglib2.0-dev pkg-config --modversion glib-2.0
    need libgmp-dev pkg-config --exists gmp
    need libjansson-dev pkg-config --exists jansson
    need libcmark-gfm-dev pkg-config --exists libcmark-gfm
    need libcmark-gfm-extensions-dev has_cmark_extensions
    need gnuplot-nox has gnuplot
    if [[ $testing == ON ]]; then
        need libcmocka-dev pkg-config --exists cmocka
    fi
}

# Fonts are installed where that can be done, but their absence stops nothing.
find_missing_fonts() {
    need fonts-dejavu-core has_font 'DejaVu Sans'
    if LC_ALL=C grep -q $'[\xe1\xea-\xed][\x80-\xbf][\x80-\xbf]' <<<"$*"; then
        need fonts-nanum has_font ':lang=ko'
    fi
}

install_missing() {
    local as_root=()
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    if [[ $may_install == no ]] || ! has apt-get || { ((EUID != 0)) && ! has sudo; }; then
        return 1
    fi
    echo "run_bench.sh: installing with apt: ${missing[*]}" >&2
    # One unreachable source fails the update, but need not fail the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

build_pipebench() {
    echo "run_bench.sh: building in $build" >&2
    mkdir -p "$build" || stop "cannot create $build"
    # A checkout that was moved or copied has a cache that CMake refuses.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
    fi
    {
        cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release -DPIPEBENCH_TESTS="$testing" &&
            cmake --build "$build" --parallel "$(nproc)"
    } >"$build/build.log" 2>&1 </dev/null || {
        tail -n 30 "$build/build.log" >&2
        stop "the build failed; the whole log is $build/build.log"
    }
}

may_install=yes
options=()
for argument in "$@"; do
    case $argument in
    --no-install) may_install=no ;;
    -h | --help) usage && exit ;;
    *) options+=("$argument") ;;
    esac
done
testing=OFF
if [[ ${options[0]:-} == test ]]; then
    testing=ON
fi
case ${options[0]:-} in
run | resume | report | compare | solve | generate | list)
    echo "run_bench.sh: this script runs the study or the tests; use $build/pipebench ${options[0]} ..." >&2
    exit 2
    ;;
esac

find_missing
required=("${missing[@]}")
find_missing_fonts "${options[@]}"
if ((${#missing[@]} > 0)) && ! install_missing; then
    ((${#required[@]} == 0)) ||
        stop "these packages are missing: ${required[*]}. Install them with apt, or see docs/install.md."
    echo "run_bench.sh: figures would look better with: ${missing[*]}" >&2
fi
build_pipebench

if [[ $testing == ON ]]; then
    cd "$build"
    exec ctest --output-on-failure --parallel "$(nproc)" "${options[@]:1}"
fi
export PIPEBENCH_RESULTS=$root/results
ln -sfn ../results/latest/figures "$root/plots/latest" || true
exec "$build/pipebench" run "${options[@]}"
