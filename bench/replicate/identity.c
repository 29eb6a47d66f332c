#include "bench/replicate/identity.h"

#include "bench/pipes/family.h"

#include <string.h>

static const char *or_empty(Text text) {
    return text ? text : "";
}

/* Machines made from one image share an id, so the hardware counts too. Usable memory varies by boot. */
Text machine_key(const Run *run) {
    Machine machine = run->machine;
    machine.memory_bytes = 0;
    Text key = "";
    FOR_EACH_OF (const Field, field, MACHINE_SCHEMA.fields, MACHINE_SCHEMA.field_count) {
        key = text_format("%s\n%s", key, field_text(field, &machine));
    }
    return key;
}

Text build_key(const Run *run) {
    const Build *build = &run->build;
    const bool committed =
        build->commit && strcmp(build->commit, "unknown") != 0 && !g_str_has_suffix(build->commit, "-dirty");
    const Text source = committed ? build->commit : build->sha256;
    return text_format("%s\n%s\n%s\n%s", source ? source : text_format("%p", (const void *)run),
                       or_empty(build->compiler), or_empty(build->flags), or_empty(build->gmp));
}

Text source_key(const Solution *solution) {
    return is_process(solution) ? text_format("program\n%s", or_empty(solution->sha256)) : solution->name;
}

Text code_key(const Run *run, const Solution *solution) {
    if (!is_process(solution)) {
        return text_format("%s\n%s", build_key(run), or_empty(solution->variant));
    }
    return text_format("%s\n%s\n%s\n%s",
                       solution->sha256 ? solution->sha256 : text_format("%p", (const void *)run),
                       or_empty(solution->dialect), or_empty(solution->toolchain), or_empty(solution->flags));
}

Text boards_key(const Run *run, Text board) {
    const CustomBoard *custom = run_custom_board(run, board);
    return custom                                   ? custom->sha256
           : family_is_random(&run->problem, board) ? text_format("%" G_GINT64_FORMAT, run->settings.seed)
                                                    : board;
}

/* Runs can start within one second, but their clocks never read alike. A spreadsheet may have rounded. */
bool same_run(const Run *one, const Run *other) {
    if (one->start.time != other->start.time || machine_key(one) != machine_key(other)) {
        return false;
    }
    g_autoptr(GHashTable) taken = sample_set_of(one->samples);
    bool overlap = one->samples->len == 0 || other->samples->len == 0;
    FOR_EACH (const Sample, sample, other->samples) {
        const Sample *twin = g_hash_table_lookup(taken, sample);
        if (twin && fabs(twin->cpu_ns / sample->cpu_ns - 1) > 1e-3) {
            return false;
        }
        overlap = overlap || twin;
    }
    return overlap;
}
