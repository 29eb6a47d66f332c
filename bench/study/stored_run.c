#include "bench/study/stored_run.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/problems.h"
#include "bench/report/report.h"

bool open_stored_run(const char *path, Run *run, GError **error) {
    *run = run_new(&(ProblemFacts){0});
    if (!run_load(path, run, error) || !kind_of(&run->problem)->complete_run(path, run, error)) {
        return false;
    }
    use_vocabulary_of(subject_of(&run->problem));
    if (run->torn) {
        print_notice(text_format("%s: left out its unfinished last line", path_join(path, SAMPLES_FILE)));
    }
    return true;
}

bool report_stored_run(const RunFolder *folder, const char *lang, Run *run, GError **error) {
    if (!open_stored_run(folder->path, run, error)) {
        return false;
    }
    const char *own_lang = run->start.lang ? run->start.lang : "en";
    if (!template_language(lang ? lang : own_lang, error)) {
        return false;
    }
    show_progress("writing the report", 0);
    g_auto(Analysis) analysis = analyze(run);
    g_auto(Findings) findings = findings_of(&analysis, subject_of(&analysis.run->problem));
    Text notice = NULL;
    const bool written = report_write(folder, &findings, &notice, error);
    print_result(report_summary(&findings, folder->path));
    print_diagnostics(report_warnings(&findings));
    if (notice) {
        print_notice(notice);
    }
    return written;
}

bool report_again(const char *path, const char *lang, GError **error) {
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    g_auto(Run) run = {0};
    return run_folder_open(path, &folder, error) && report_stored_run(&folder, lang, &run, error);
}
