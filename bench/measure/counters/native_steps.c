#include "bench/measure/counters/native_steps.h"

#include "bench/measure/counters/steps.h"
#include "bench/process/probes.h"
#include "bench/process/tool.h"

#include <string.h>

/* The unoptimised build gets this long, and so much more for each instruction of the real one. It needs more
 * only if the optimiser has removed a whole loop, and that may never end. */
#define LEAST_TIME_NS (250 * MILLISECOND_NS)
#define INSTRUCTION_NS 50.0
/* Its frames are larger. */
enum { MEMORY_FACTOR = 2 };

static const char HEADING[] = "\n" PROBES_HEADING "\n";

/* It is null unless there is just one heading. Each process that a program forks writes its own. */
static const char *rows_in(const GString *errors) {
    const char *heading = memmem(errors->str, errors->len, HEADING, strlen(HEADING));
    const char *rows = heading ? heading + strlen(HEADING) : NULL;
    return rows && !strstr(rows, HEADING) ? rows : NULL;
}

static bool count_on_input(const Program *probed, int64_t memory_limit_bytes, Tally *tally, GError **error) {
    size_t length = 0;
    const char *bytes = g_bytes_get_data(tally->input, &length);
    g_autoptr(GString) input = g_string_new_len(bytes, (gssize)length);
    const double instructions = (double)tally->instructions / tally->inputs;
    Launch launch = program_launch(probed, input,
                                   (Limits){.time_ns = LEAST_TIME_NS + INSTRUCTION_NS * instructions,
                                            .memory_bytes = MEMORY_FACTOR * memory_limit_bytes,
                                            .cpu = ANY_CPU});
    launch.max_output_bytes = TOOL_OUTPUT_LIMIT_BYTES;
    g_auto(ProcessEnd) end = {0};
    if (!process_run(&launch, &end, error)) {
        return false;
    }
    /* A program with undefined behaviour can take another path without the optimiser. */
    const char *rows =
        end.status == STATUS_OK && g_string_equal(end.output, tally->output) ? rows_in(end.errors) : NULL;
    if (rows) {
        tally_read_steps(tally, rows);
    }
    return true;
}

bool count_native_steps(const Program *probed, int64_t memory_limit_bytes, const GArray *tallies, guint first,
                        GError **error) {
    for (guint size = first; probed->words && size < tallies->len; size++) {
        Tally *tally = &AT(Tally, tallies, size);
        if (!count_on_input(probed, memory_limit_bytes, tally, error)) {
            return false;
        }
        if (tally->steps->len == 0) {
            break;
        }
    }
    return true;
}
