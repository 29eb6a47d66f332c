/* One argument a line. Whatever is accepted must come back out of run.json. */
#include "bench/cli/commands.h"
#include "bench/cli/run.h"
#include "bench/measure/machine.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/problem.h"
#include "bench/store/run_json.h"
#include "bench/study/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static Machine machine;
    static Build build;
    static Problem *problem;
    if (!problem) {
        problem = pipe_problem_new();
        machine = this_machine();
        build = this_build();
    }
    g_autofree char *text = g_strdup_printf("run\n%.*s", (int)length, length > 0 ? (const char *)bytes : "");
    g_auto(GStrv) words = g_strsplit(text, "\n", -1);
    g_auto(Arguments) arguments = {0};
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(StudyRequest) request = {0};
    g_autoptr(GError) error = NULL;
    if (!arguments_parse(&RUN_COMMAND, (int)g_strv_length(words), words, &arguments, &error) ||
        !read_study_request(&arguments, &request, &error) ||
        !settle_run(problem, &request.choices, &run, &error)) {
        g_assert(error);
        return 0;
    }
    run.start = (Start){.time = "now", .command_line = g_array_ref(arguments.words)};
    run.machine = machine;
    run.build = build;
    g_autoptr(json_t) root = run_to_json(&run);
    g_autoptr(GString) json = run_json_text(root);
    g_auto(Run) stored = run_new(pipe_facts());
    int32_t format = 0;
    run_from_json(json, "fuzz", &stored, &format, &error);
    g_assert_no_error(error);
    return 0;
}
