#!/usr/bin/env bash
# run_bench.sh on a machine that lacks everything. The package manager is a stand-in.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

bare_machine() {
    mkdir bin checkout
    cp "$ROOT/run_bench.sh" checkout/
    for tool in bash env dirname readlink grep cat mkdir rm tail nproc cksum; do
        ln -s "$(command -v "$tool")" bin/
    done
    # It eats its input, fails if asked for $UNKNOWN_PACKAGE, and else leaves compilers that do nothing.
    cat >bin/apt-get <<END
#!/bin/sh
cat >/dev/null
echo "\$*" >>"$PWD/apt.log"
case " \$* " in *" \${UNKNOWN_PACKAGE:-none} "*) echo "E: Unable to locate \$UNKNOWN_PACKAGE" >&2 && exit 100 ;; esac
echo 'Need to get 90 MB of archives.'
for package in "\$@"; do echo "Unpacking \$package" && echo "Setting up \$package"; done
$(command -v ln) -sf $(type -P true) "$PWD/bin/cc"
$(command -v ln) -sf $(type -P true) "$PWD/bin/c++"
END
    printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
    chmod +x bin/apt-get bin/sudo
    unset CC CXX
}

test_no_install_names_the_packages_and_stops() {
    bare_machine
    PATH=$PWD/bin exits 1 checkout/run_bench.sh --no-install test
    has err 'missing: gcc .*cmake .*libbenchmark-dev .*gnuplot-nox libcmocka-dev'
    has err 'checkout/environment.yml'
    [[ ! -e apt.log ]] || fail 'apt was called'
}

test_missing_packages_are_announced_and_installed() {
    bare_machine
    PATH=$PWD/bin exits 1 checkout/run_bench.sh --program 파이프.c
    has err 'installing with apt: gcc'
    has apt.log '^install -y .* libgmp-dev .* fonts-nanum$'
    has err 'the build failed'
}

test_the_compiler_and_the_font_that_are_asked_for_are_installed() {
    bare_machine
    for language in '--lang ko' --lang=ko; do
        rm -f apt.log
        # shellcheck disable=SC2086 # two words or one
        CC=clang-15 PATH=$PWD/bin exits 1 checkout/run_bench.sh report run $language
        has apt.log 'recommends clang-15 .* valgrind .*fonts-nanum$'
        has err 'no C compiler named clang-15'
    done
}

# As if the build had worked. This pipebench prints its arguments and its input.
already_built() {
    mkdir -p checkout/build
    ln -s "$(type -P true)" bin/cmake
    printf '#!/bin/sh\nprintf "[%%s]" "$@"\ncat\nexit 3\n' >checkout/build/pipebench
    chmod +x checkout/build/pipebench
}

# forwards EXPECTED ARGUMENTS...
forwards() {
    PATH=$PWD/bin exits 3 checkout/run_bench.sh "${@:2}" <<<input
    same "$(cat out)" "$1input"
}

test_commands_get_their_arguments_input_and_exit_code() {
    bare_machine
    already_built
    forwards '[run]'
    forwards '[run][--out][solve]' --out solve
    forwards '[run][--preset][quick]' run --preset quick
    forwards '[solve]' solve
    forwards '[judge][my file.c][--help]' judge 'my file.c' --help
    forwards '[--version]' --version
    lacks apt.log fonts-nanum
    PATH=$PWD/bin exits 0 checkout/run_bench.sh --help
    has out '^Usage: ./run_bench.sh'
}

test_apt_and_the_build_show_a_few_lines_and_log_the_rest() {
    bare_machine
    already_built
    rm bin/cmake
    cat >bin/cmake <<'END'
#!/usr/bin/env bash
[[ $1 != --build ]] || printf '[%3d%%] Building C object\n' {1..99}
END
    chmod +x bin/cmake
    forwards '[run]'
    same "$(sed -n 's/^run_bench.sh:   //p' err | paste -sd,)" \
        'downloading 90 MB,unpacking,setting up,20% compiled,40% compiled,60% compiled,80% compiled'
    same "$(wc -l <err)" 9
    has checkout/build/install.log '^Setting up make'
    same "$(wc -l <checkout/build/build.log)" 99
}

test_costs_gets_its_tools_and_its_arguments() {
    bare_machine
    already_built
    mkdir checkout/tests
    cp checkout/build/pipebench checkout/tests/costs.sh
    forwards '[judge]' costs judge
    has apt.log '^install .* libcmocka-dev time .*default-jdk-headless'
}

# The load average lags by a minute, so after a build it is high on a machine that is idle again.
test_the_load_of_the_build_raises_no_warning() {
    cp -r "$ROOT/tests/data/two-rows/before" run
    sed -i -E 's/"load": [0-9.]+/"load": 999/' run/run.json
    awk -F, -v OFS=, 'NR > 1 { $7 = $6 } 1' run/samples.csv >idle.csv
    awk -F, -v OFS=, 'NR > 1 { $7 = 2 * $6 } 1' run/samples.csv >busy.csv
    cp idle.csv run/samples.csv
    exits 0 pipebench report run
    lacks err 'its load was'
    cp busy.csv run/samples.csv
    exits 0 pipebench report run
    says err 'its load was 999'
}

test_the_absence_of_valgrind_stops_nothing() {
    bare_machine
    already_built
    UNKNOWN_PACKAGE=valgrind forwards '[run]'
    has apt.log '^install .* gnuplot-nox$'
    has err 'Unable to locate valgrind'
    has err 'going on without valgrind'
    UNKNOWN_PACKAGE=libgmp-dev PATH=$PWD/bin exits 1 checkout/run_bench.sh
    has err 'missing: .*libgmp-dev'
}

test_other_systems_are_told_how_to_get_linux() {
    bare_machine
    OSTYPE=darwin24 PATH=$PWD/bin exits 1 checkout/run_bench.sh
    has err 'needs Linux, and this is macOS'
    has err 'virtual machine'
    OSTYPE=msys PATH=$PWD/bin exits 1 checkout/run_bench.sh
    has err 'wsl --install'
    [[ ! -e apt.log ]] || fail 'apt was called'
}

test_a_clone_by_git_for_windows_has_no_crlf() {
    git -C "$ROOT" ls-files --error-unmatch run_bench.sh >/dev/null 2>&1 || skip 'not a git checkout'
    git -C "$ROOT" -c core.autocrlf=true checkout-index --all --prefix="$PWD/clone/"
    git -C "$ROOT" -c core.autocrlf=false checkout-index --all --prefix="$PWD/plain/"
    exits 0 diff -rq clone plain
}

run_tests </dev/null
