#include "bench/measure/counterexample.h"

#include "bench/base/template.h"

static Text file_beside_input(Text solver, const char *extension) {
    return text_format("inputs/failed-%s.%s", solver, extension);
}

static bool save_outputs(const Counterexample *counterexample, const Problem *problem, Text solver,
                         const RunFolder *folder, GError **error) {
    /* Both files are always written, so that none is left over from an earlier, larger counterexample. */
    GString *expected = problem->operations->expected_output(problem, &counterexample->input);
    return run_folder_put(folder, file_beside_input(solver, "expected"),
                          expected ? expected : g_string_new(""), error) &&
           run_folder_put(folder, file_beside_input(solver, "output"), g_string_new(counterexample->output),
                          error);
}

static GString *note_of(const Counterexample *counterexample) {
    const Input *input = &counterexample->input;
    const Text errors = counterexample->errors;
    g_autoptr(json_t) values = json_object();
    put_text(values, "input", input->name);
    put_text(values, "n", input->n == UNKNOWN_N ? NULL : text_format("%" G_GINT64_FORMAT, input->n));
    put_text(values, "seed", input->seed > 0 ? text_format("%" G_GINT64_FORMAT, input->seed) : NULL);
    put_text(values, "why", cause_phrase(&counterexample->cause));
    put_text(values, "errors", errors && *errors ? errors : NULL);
    return template_render("counterexample_note", values, escape_plain);
}

bool counterexample_save(const Counterexample *counterexample, const Problem *problem, Text solver,
                         const RunFolder *folder, GError **error) {
    GString *input = input_text(problem, &counterexample->input);
    if (!run_folder_put(folder, failing_board_file(solver), input, error) ||
        !save_outputs(counterexample, problem, solver, folder, error)) {
        return false;
    }
    return run_folder_put(folder, file_beside_input(solver, "note"), note_of(counterexample), error);
}
