# shellcheck shell=bash
# What `pipebench report` derives from the stored runs, for test_pinned.sh to check and tests/repin.sh to store.

# shellcheck disable=SC2034 # the scripts that source this one read it
PINNED_RUNS=(results/reference results/languages results/sorting tests/data/format-1)

# derive RUN FOLDER: fills the folder with the text files that are derived from the run. The Korean ones go to ko/.
derive() {
    local run=$ROOT/$1 folder=$2
    report_without_raw_files "$run" "$folder" en
    report_without_raw_files "$run" "$folder/ko" ko
    # The CSV files, the figures' among them, do not depend on the language.
    rm -rf "$folder"/ko/*.{csv,json,bib,html} "$folder"/ko/figures
    # These repeat the samples and the report at great length, so the small runs alone hold them.
    if [[ $1 == results/* ]]; then
        rm -rf "$folder"/{benchmark.json,report.html,ko/tables.tex}
    fi
}

# report_without_raw_files RUN FOLDER LANGUAGE
report_without_raw_files() {
    local run=$1 folder=$2 language=$3
    mkdir -p "$folder"
    cp -r "$run" "$folder/run"
    (
        cd "$folder/run" || exit
        rm -rf figures .written benchmark.json citation.bib tables.tex report.* {summary,fits,projections,classes,claims,lines}.csv
        find . -type f >../raw-files
        cd ..
        # Every letter is said to have a font, so that no notice depends on what this machine has installed.
        mkdir bin && ln -s /bin/true bin/fc-list
        PATH=$PWD/bin:$PATH pipebench report run --lang "$language" >terminal.txt 2>&1 ||
            fail "report failed: $(cat terminal.txt)"
        rm -r bin
        cd run || exit
        xargs rm <../raw-files
        # Of a figure only the numbers are pinned, so that its script can be improved freely.
        rm -f .written figures/*.{svg,gp} ../raw-files
        find . -type d -empty -delete
        mv ./* ..
    )
    rmdir "$folder/run"
}

# pinned_copy RUN FILE: where a derived file is kept. A published study holds its own tables and its English report.
pinned_copy() {
    if [[ $1 == results/* && $2 != */* && $2 != terminal.txt ]]; then
        echo "$ROOT/$1/$2"
    else
        echo "$ROOT/tests/data/pinned/${1##*/}/$2"
    fi
}

# files_in FOLDER
files_in() {
    (cd "$1" && find . -type f | cut -c3- | sort)
}
