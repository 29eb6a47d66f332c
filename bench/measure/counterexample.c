#include "bench/measure/counterexample.h"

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

bool counterexample_save(const Counterexample *counterexample, const Problem *problem, Text solver,
                         const RunFolder *folder, GError **error) {
    GString *input = input_text(problem, &counterexample->input);
    if (!run_folder_save_input(folder, failing_board_file(solver), input, error) ||
        !save_outputs(counterexample, problem, solver, folder, error)) {
        return false;
    }
    GString *note = g_string_append_c(g_string_new(counterexample->note), '\n');
    if (counterexample->errors && *counterexample->errors) {
        g_string_append_printf(note, "\nStandard error:\n%s", counterexample->errors);
    }
    return run_folder_put(folder, file_beside_input(solver, "note"), note, error);
}
