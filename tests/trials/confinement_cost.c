/* confinement_cost PAIRS INPUT FILE...: runs each program confined and unconfined in turn, and prints how its
 * CPU time differs. tests/confinement_trials.sh calls it. */
#include "bench/base/files.h"
#include "bench/process/program.h"

#include <math.h>
#include <stdio.h>

static bool measure(const Program *program, const GString *input, bool confined, double *ms, GError **error) {
    g_setenv("PIPEBENCH_LANDLOCK", confined ? "99" : "off", TRUE);
    const Limits limits = {.time_ns = MINUTE_NS, .memory_bytes = 1024 * MIB, .cpu = FREE_CPU};
    const Launch launch = program_launch(program, input, limits);
    g_auto(ProcessEnd) end = {0};
    if (!process_run(&launch, &end, error)) {
        return false;
    }
    *ms = end.cpu_ns / MILLISECOND_NS;
    return end.status == STATUS_OK || FAIL(error, "%s", describe_end(&end));
}

/* The 95% interval of the median difference lies between two ranks, whatever the distribution. */
static void print_row(const char *file, GArray *times, GArray *differences) {
    g_array_sort(times, compare_doubles);
    g_array_sort(differences, compare_doubles);
    const guint middle = times->len / 2;
    const guint low = (guint)MAX(floor(middle - 0.98 * sqrt(times->len)) - 1, 0);
    const double time = AT(double, times, middle);
    const double least = AT(double, differences, low);
    const double most = AT(double, differences, times->len - 1 - low);
    const double allowed = MAX(0.2, 0.02 * time);
    const char *verdict = least > allowed || most < -allowed ? "over" : "undecided";
    printf("%-12s %8.2f ms  %+.3f ms (%+.3f to %+.3f)  %s\n", path_name(file), time,
           AT(double, differences, middle), least, most,
           most < allowed && least > -allowed ? "within" : verdict);
}

static bool compare(const char *file, const char *folder, const GString *input, int64_t pairs,
                    GError **error) {
    Solution solution = {.name = "trial", .file = file};
    g_auto(Program) program = {0};
    if (!program_prepare(&solution, folder, &program, error)) {
        return false;
    }
    g_autoptr(GArray) times = ARRAY_OF(double);
    g_autoptr(GArray) differences = ARRAY_OF(double);
    for (int64_t pair = 0; pair < pairs; pair++) {
        /* The confined run is the first of one pair and the second of the next. */
        const bool first = pair % 2 == 0;
        double ms[2] = {0};
        if (!measure(&program, input, first, &ms[first], error) ||
            !measure(&program, input, !first, &ms[!first], error)) {
            return false;
        }
        PUSH(double, times, ms[false]);
        PUSH(double, differences, ms[true] - ms[false]);
    }
    print_row(file, times, differences);
    return true;
}

int main(int argc, char **argv) {
    const int64_t pairs = argc > 3 ? g_ascii_strtoll(argv[1], NULL, 10) : 0;
    if (pairs < 1 || !confinement_is_on()) {
        (void)fputs("usage, on a kernel with Landlock: confinement_cost PAIRS INPUT FILE...\n", stderr);
        return 2;
    }
    g_autoptr(GString) input = g_string_new(argv[2]);
    g_autoptr(GError) error = NULL;
    for (int i = 3; i < argc && !error; i++) {
        const Text folder = folder_temporary(&error);
        if (folder) {
            compare(argv[i], folder, input, pairs, &error);
            folder_remove(folder);
        }
    }
    if (error) {
        (void)fprintf(stderr, "%s\n", error->message);
    }
    return error != NULL;
}
