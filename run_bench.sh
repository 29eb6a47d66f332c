#!/usr/bin/env bash
# Installs what is missing, builds pipebench, and runs the study, another of its commands or the tests.
set -euo pipefail

usage() {
    cat <<'END'
Usage: ./run_bench.sh [--no-install] [RUN OPTIONS]   set up, build and run the study
       ./run_bench.sh [--no-install] COMMAND ...     set up, build and run any pipebench command
       ./run_bench.sh [--no-install] test            set up, build and run the tests
       ./run_bench.sh [--no-install] costs [PATTERN] measure pipebench itself, and score its classes

Missing packages are installed with apt, through sudo unless you are root.
With --no-install they are only named. Without apt or root, use environment.yml.
CC and CFLAGS choose the compiler and its flags; the default is cc with -O2.
CXX and CXXFLAGS affect only the timer.

Examples:
  ./run_bench.sh                      the standard study, about a minute
  ./run_bench.sh --preset quick       the same picture in seconds
  ./run_bench.sh --program mine.cpp   your own solution beside the others
  ./run_bench.sh solve <board.txt     the answer for one board
  CC=clang CFLAGS=-O3 ./run_bench.sh  the study with another build

'./run_bench.sh help' lists the commands, and './run_bench.sh run --help' every run option.
END
}

say() {
    printf 'run_bench.sh: %s\n' "$@" >&2
}

stop() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

require_linux() {
    case $OSTYPE in
    linux*) ;;
    darwin*)
        stop "pipebench needs Linux, and this is macOS." \
            "Run it in a Debian or Ubuntu virtual machine, such as one made by UTM, Lima or Multipass."
        ;;
    msys* | cygwin*)
        stop "pipebench needs Linux, and this is Windows." \
            "Get one with 'wsl --install' in PowerShell, and run this script there."
        ;;
    *) stop "pipebench needs Linux, and this is $OSTYPE. Run it in a Debian or Ubuntu virtual machine." ;;
    esac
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

# The Debian package of the compiler $1, or $2 if its name does not tell.
compiler_package() {
    local name=${1##*/}
    if [[ $name =~ ^(gcc|g\+\+|clang|clang\+\+)(-[0-9]+)?$ ]]; then
        echo "${name/clang++/clang}"
    else
        echo "$2"
    fi
}

find_required() {
    need "$(compiler_package "${cc[0]}" gcc)" has "${cc[0]}"
    need libc6-dev "${cc[@]}" -E -x c - <<<'#include <stdio.h>'
    need "$(compiler_package "${cxx[0]}" g++)" has "${cxx[0]}"
    need make has make
    need cmake has cmake
    need pkg-config has pkg-config
    need libbenchmark-dev pkg-config --exists benchmark
    need libglib2.0-dev pkg-config --modversion glib-2.0
    need libgmp-dev pkg-config --exists gmp
    need libjansson-dev pkg-config --exists jansson
    need libseccomp-dev pkg-config --exists libseccomp
    need libcmark-gfm-dev pkg-config --exists libcmark-gfm
    need libcmark-gfm-extensions-dev has_cmark_extensions
    need gnuplot-nox has gnuplot
    if [[ $testing == ON ]]; then
        need libcmocka-dev pkg-config --exists cmocka
    fi
    if [[ $command == costs ]]; then
        need time type -P time
        # The corpus has programs in all of these.
        need default-jdk-headless has javac
        need python3 has python3
        need rustc has rustc
        need kotlin has kotlinc
    fi
}

# These are installed where that can be done, but their absence stops nothing.
find_optional() {
    case $command in
    solve | generate | list | help | --version) return ;;
    esac
    if [[ $command != compare ]]; then
        need valgrind has valgrind
        need binutils has addr2line
        # This library is small, and brings no Java with it.
        need libasm-java test -e /usr/share/java/asm-tree.jar -o -n "${PIPEBENCH_ASM:-}"
    fi
    need fonts-dejavu-core has_font 'DejaVu Sans'
    if LC_ALL=C grep -qE $'[\xe1\xea-\xed][\x80-\xbf][\x80-\xbf]| --lang[ =]ko ' <<<" $* "; then
        need fonts-nanum has_font ':lang=ko'
    fi
}

# Appends apt's output to its log, and says when each step begins.
show_apt_progress() {
    local line step shown=' '
    while IFS= read -r line; do
        printf '%s\n' "$line"
        case $line in
        'Need to get '*) step="downloading ${line#Need to get }" step=${step% of archives.} ;;
        Unpacking*) step=unpacking ;;
        'Setting up'*) step='setting up' ;;
        *) continue ;;
        esac
        [[ $shown == *" $step "* ]] || say "  $step"
        shown+="$step "
    done >>"$build/install.log"
}

# Writes the build's output to its log. It says when compiling begins, and when each further fifth is done.
show_build_progress() {
    local line shown=0 begun=no
    while IFS= read -r line; do
        printf '%s\n' "$line"
        if [[ $begun == no && $line == *'] Building '* ]]; then
            begun=yes
            say "building in $build"
        fi
        if [[ $line =~ ^\[\ *([0-9]+)%\]\ Building ]] && ((BASH_REMATCH[1] >= shown + 20)); then
            shown=$((BASH_REMATCH[1] / 20 * 20))
            say "  $shown% compiled"
        fi
    done >"$build/build.log"
}

install_missing() {
    local as_root=()
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    if [[ $may_install == no ]] || ! has apt-get || { ((EUID != 0)) && ! has sudo; }; then
        return 1
    fi
    say "installing with apt: ${missing[*]}"
    # One unreachable source fails the update, but need not fail the installation.
    "${as_root[@]}" apt-get update -qq 2>&1 | cat >"$build/install.log" || true
    local install=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive LC_ALL=C
        apt-get install -y --no-install-recommends)
    "${install[@]}" "${missing[@]}" 2>&1 | show_apt_progress && return
    tail -n 5 "$build/install.log"
    say "apt failed; the whole log is $build/install.log"
    # An optional package that apt does not have must not keep the others out.
    if ((${#required[@]} > 0 && ${#required[@]} < ${#missing[@]})); then
        say "trying again with only the required packages"
        "${install[@]}" "${required[@]}" 2>&1 | show_apt_progress &&
            missing=("${missing[@]:${#required[@]}}") required=()
    fi
    return 1
}

set_up() {
    mkdir -p "$build" || stop "cannot create $build"
    find_required
    required=("${missing[@]}")
    find_optional "${options[@]}"
    if ((${#missing[@]} > 0)) && ! install_missing; then
        ((${#required[@]} == 0)) ||
            stop "these packages are missing: ${required[*]}. Install them with apt." \
                "Without apt or root, $root/environment.yml has them all for conda; see docs/install.md."
        say "going on without ${missing[*]}; docs/install.md says what that leaves out."
    fi
    has "${cc[0]}" || stop "there is no C compiler named ${cc[0]}; check CC."
    has "${cxx[0]}" || stop "there is no C++ compiler named ${cxx[0]}; check CXX."
}

# All that CMake reads only once, when it first sees a build folder.
describe_toolchain() {
    printf '%s\n' "$root" "${cc[*]}" "${cxx[*]}" "${CFLAGS:-}" "${CXXFLAGS:-}" "${LDFLAGS:-}" "${CONDA_PREFIX:-}"
    command -v "${cc[0]}" "${cxx[0]}"
    LC_ALL=C "${cc[@]}" --version 2>&1 || true
}

build_pipebench() {
    local toolchain
    toolchain=$(describe_toolchain | cksum)
    if ! grep -qsxF "PIPEBENCH_TOOLCHAIN:INTERNAL=$toolchain" "$build/CMakeCache.txt"; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/tests/CMakeFiles"
    fi
    {
        cmake --no-warn-unused-cli -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS="${CFLAGS:-}" \
            -DPIPEBENCH_SANITIZE=OFF -DPIPEBENCH_TESTS="$testing" -DPIPEBENCH_TOOLCHAIN:INTERNAL="$toolchain" &&
            cmake --build "$build" --parallel "$(nproc)"
    } 2>&1 | show_build_progress || {
        tail -n 30 "$build/build.log"
        stop "the build failed; the whole log is $build/build.log"
    }
}

may_install=yes
command=
options=()
for argument in "$@"; do
    if [[ $argument == --no-install ]]; then
        may_install=no
    elif [[ ($argument == -h || $argument == --help) && ${command:-test} =~ ^(test|costs)$ ]]; then
        usage && exit
    elif [[ -z $command && ${#options[@]} == 0 && ($argument != -* || $argument == --version) ]]; then
        command=$argument
    else
        options+=("$argument")
    fi
done
# The scorer of the corpus is built with the tests.
testing=OFF
if [[ $command == test || $command == costs ]]; then
    testing=ON
fi

require_linux
script=$(readlink -f "${BASH_SOURCE[0]}")
root=$(dirname "$script")
build=$root/build
missing=()
read -ra cc <<<"${CC:-cc}"
read -ra cxx <<<"${CXX:-c++}"

# Standard input and output belong to the command. The lock is for two of these scripts in one pipeline.
{
    flock 9 2>/dev/null || true
    set_up 9<&-
    build_pipebench 9<&-
} 9<"$script" </dev/null >&2

if [[ $command == test ]]; then
    cd "$build"
    # Twice the cores: tests wait a lot, and two of them may pin their solvers to the same core.
    exec ctest --output-on-failure --parallel "$((2 * $(nproc)))" "${options[@]}"
fi
if [[ $command == costs ]]; then
    PIPEBENCH=$build/pipebench exec "$root/tests/costs.sh" "${options[@]}"
fi
export PIPEBENCH_RESULTS=$root/results
# This fails if the name is taken, be it by this link or by a file of the user's.
ln -sT ../results/latest/figures "$root/plots/latest" 2>/dev/null || true
exec "$build/pipebench" "${command:-run}" "${options[@]}"
