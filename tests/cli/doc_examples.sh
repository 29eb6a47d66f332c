# shellcheck shell=bash
# Runs the examples of a Markdown page, and holds what they print against what the page shows.
#
# An example is a block that opens with ```console. A line that starts with "$ " is a command, which a final
# backslash continues. The lines below it are its output, in which "..." stands for anything. Comments above
# the block say how to run it:
#
#   <!-- example: varies -->       Its numbers, their units and its line breaks depend on the machine.
#   <!-- example: slow -->         It takes more than a second or two, so it runs only with SLOW=1.
#   <!-- example: fails -->        Its last command exits with an error, and its message is part of the output.
#   <!-- example: needs java -->   Without these tools the page counts as skipped. This comes last in the comment.
#   <!-- before: COMMAND -->       Prepares something that the page takes for granted.
#
# The examples of a page run in order, in a folder that looks like a checkout. With UPDATE=1 the page gets the
# present output of each example that no longer fits.

make_checkout() {
    local name
    mkdir -p checkout/{build,results} bin
    for name in solvers examples tests; do
        [[ ! -e $ROOT/$name ]] || cp -r "$ROOT/$name" checkout/
    done
    # A user's own runs are left out, since they could be in an example's way.
    cp -r "$ROOT"/results/{reference,languages,sorting} checkout/results/
    ln -s "$PIPEBENCH" bin/pipebench
    ln -s "$PIPEBENCH" checkout/build/pipebench
    cat >checkout/run_bench.sh <<'END'
#!/usr/bin/env bash
[[ ${1:--} != -* || ${1:-} == --version ]] || set -- run "$@"
exec pipebench "$@"
END
    chmod +x checkout/run_bench.sh
    PATH=$PWD/bin:$PATH
}

# Prints what the command shows on a terminal. Progress and warnings are left out unless it fails.
terminal_output() {
    local code=0
    printf 'cd checkout\nexec 2>../stderr </dev/null\n%s\n' "$1" >command.sh
    script -qec 'bash command.sh' /dev/null </dev/null >stdout || code=$?
    ((code == 0)) || cat stderr >>stdout
    tr -d '\r' <stdout | sed "s|$PWD/checkout/||g; s/ *\$//"
    return "$code"
}

without_numbers() {
    sed -E 's/[-+]?[0-9]([0-9,.]*[0-9])?/#/g
            s/# (ns|µs|ms|s|minutes?|min|hours?|h|days?|years?|bytes|B|[KMGTPE]iB)\b/#/g' | tr -s ' \n' ' '
}

# fits SHOWN ACTUAL
fits() {
    local shown=$1$'\n' actual=$2$'\n' pattern
    if [[ $marks == *' varies '* ]]; then
        shown=$(without_numbers <<<"$shown") actual=$(without_numbers <<<"$actual")
    fi
    pattern=$(sed -zE 's/[][*?\\(|]/\\&/g; s/\.\.\.[ \n]?/*/g' <<<"$shown")
    # shellcheck disable=SC2053 # the right side is a pattern
    [[ ${actual%$'\n'} == $pattern ]]
}

# updated SHOWN ACTUAL: the actual output, with the same parts left out. Each part is found by its first line.
updated() {
    local old new line next=0 skipping=no
    mapfile -t old <<<"$1"
    mapfile -t new <<<"$2"
    for line in "${old[@]}"; do
        if [[ $line == ... ]]; then
            skipping=yes
            echo ...
            continue
        fi
        while [[ $skipping == yes ]] && ! marks=' varies ' fits "$line" "${new[next]:-}"; do
            ((++next < ${#new[@]})) || return 1
        done
        skipping=no
        # A paragraph may have grown or shrunk, so the empty lines are kept in step.
        while [[ -z $line && -n ${new[next]:-} ]]; do
            printf '%s\n' "${new[next++]}"
        done
        if [[ -z $line || -n ${new[next]:-} ]] && ((next < ${#new[@]})); then
            fits "$line" "${new[next]}" && [[ $line == *...* ]] || line=${new[next]}
            printf '%s\n' "$line"
            next=$((next + 1))
        fi
    done
    [[ $skipping == yes ]] || ((next == ${#new[@]})) || printf '%s\n' "${new[@]:next}"
}

# A tool that the example lacks is noted in the file `lacking`.
is_passed_over() {
    local tool
    [[ $marks != *' slow '* || -n ${SLOW:-} ]] || return 0
    [[ $marks == *' needs '* ]] || return 1
    for tool in ${marks#* needs }; do
        if ! command -v "$tool" >/dev/null || [[ $tool == valgrind && ${SANITIZED:-OFF} == ON ]]; then
            echo "$tool" >>lacking
            return 0
        fi
    done
    return 1
}

# check_command PLACE COMMAND SHOWN MAY_FAIL: appends the command's output, as the page should have it, to page.md.
check_command() {
    local place=$1 command=$2 shown=${3%$'\n'} may_fail=$4 actual failed=no renewed
    if is_passed_over; then
        echo "passed over: $place"
    else
        actual=$(terminal_output "$command") || failed=yes
        if [[ $failed != "$may_fail" ]]; then
            printf '%s: $ %s\nfailed: %s, expected: %s\n%s\n\n' "$place" "$command" $failed "$may_fail" "$actual" >>faults
        elif ! fits "$shown" "$actual"; then
            if [[ -n ${UPDATE:-} ]] && renewed=$(updated "$shown" "$actual"); then
                shown=$renewed
            else
                printf '%s: $ %s\nThe page shows:\n%s\nIt prints:\n%s\n\n' "$place" "$command" "$shown" "$actual" >>faults
            fi
        fi
    fi
    [[ -z $shown ]] || printf '%s\n' "$shown" >>page.md
}

# Reads the rest of a block from `lines`, starting at the index `at`, and leaves `at` on its closing fence.
check_block() {
    local page=$1 place command shown may_fail
    while [[ ${lines[at]} != '```' ]]; do
        place=${page#"$ROOT/"}:$((at + 1)) command=${lines[at]#\$ } shown='' may_fail=no
        [[ ${lines[at]} == '$ '* ]] || fail "$place: an example starts with '\$ '"
        while [[ $command == *\\ ]]; do
            command+=$'\n'${lines[++at]}
        done
        while [[ ${lines[++at]} != '```' && ${lines[at]} != '$ '* ]]; do
            shown+=${lines[at]}$'\n'
        done
        [[ $marks != *' fails '* || ${lines[at]} != '```' ]] || may_fail=yes
        printf '$ %s\n' "$command" >>page.md
        check_command "$place" "$command" "$shown" $may_fail
    done
    echo '```' >>page.md
}

check_page() {
    local page=$1 lines at marks=' ' preparation=true
    mapfile -t lines <"$page"
    for ((at = 0; at < ${#lines[@]}; at++)); do
        printf '%s\n' "${lines[at]}" >>page.md
        if [[ ${lines[at]} =~ ^'<!-- example: '(.*)' -->'$ ]]; then
            marks=" ${BASH_REMATCH[1]//,/ } "
        elif [[ ${lines[at]} =~ ^'<!-- before: '(.*)' -->'$ ]]; then
            preparation+=" && ${BASH_REMATCH[1]}"
        elif [[ ${lines[at]} == '```console' ]]; then
            [[ -e checkout ]] || make_checkout
            at=$((at + 1))
            is_passed_over || terminal_output "$preparation" >out || fail "$page:$at: the preparation failed"
            check_block "$page"
            marks=' ' preparation=true
        elif [[ ${lines[at]} == '$ '* ]]; then
            fail "$page:$((at + 1)): a command outside a console block is never checked"
        fi
    done
    [[ -z ${UPDATE:-} ]] || cmp -s page.md "$page" || cp page.md "$page"
    [[ ! -e faults ]] || fail "$(cat faults)"
    [[ ! -e lacking ]] || skip "some examples cannot use $(sort -u lacking | xargs) here"
}
