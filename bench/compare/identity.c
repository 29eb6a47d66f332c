#include "bench/compare/identity.h"

#include <string.h>

static const char *or_empty(Text text) {
    return text ? text : "";
}

/* A hash that a run lacks must not equal the one that another run lacks. */
static Text hash_or_unique(Text hash, const Run *run) {
    return hash ? hash : text_format("%p", (const void *)run);
}

/* Machines that were made from one image share an id, so the hardware counts too. */
Text machine_key(const Run *run) {
    Machine machine = run->machine;
    machine.memory_bytes = 0; /* The usable memory varies from boot to boot. */
    Text key = "";
    FOR_EACH_OF (const Field, field, MACHINE_SCHEMA.fields, MACHINE_SCHEMA.field_count) {
        key = text_format("%s\n%s", key, field_text(field, &machine));
    }
    return key;
}

static Text compiler_key(const Build *build) {
    return text_format("%s\n%s\n%s", or_empty(build->compiler), or_empty(build->flags), or_empty(build->gmp));
}

Text harness_key(const Run *run) {
    const Text commit = run->build.commit;
    const bool is_committed = commit && strcmp(commit, "unknown") != 0 && !g_str_has_suffix(commit, "-dirty");
    const Text source = is_committed ? commit : hash_or_unique(run->build.sha256, run);
    return text_format("%s\n%s", source, compiler_key(&run->build));
}

Text source_key(const Solution *solution) {
    return is_process(solution) ? text_format("program\n%s", or_empty(solution->sha256)) : solution->name;
}

Text build_key(const Run *run, const Solution *solution) {
    if (is_process(solution)) {
        return text_format("%s\n%s\n%s\n%s", hash_or_unique(solution->sha256, run),
                           or_empty(solution->dialect), or_empty(solution->toolchain),
                           or_empty(solution->flags));
    }
    /* A run of version 1.1 has no hash of its solvers, so only its commit says what their code was. */
    const Text code = solution->code_sha256 ? solution->code_sha256 : harness_key(run);
    return text_format("%s\n%s\n%s", code, compiler_key(&run->build), or_empty(solution->variant));
}

Text family_key(const Run *run, Text family) {
    const CustomBoard *file = run_custom_board(run, family);
    if (file) {
        return file->sha256;
    }
    const InputFamily *generated = family_named(&run->problem, family);
    return generated && generated->sha256 ? generated->sha256 : family;
}

Text inputs_key(const Run *run, Text family) {
    const int64_t seed = family_is_random(&run->problem, family) ? run->settings.seed : 0;
    return text_format("%s\n%" G_GINT64_FORMAT, family_key(run, family), seed);
}

static bool has_only_totals(const Run *run) {
    return run->counts->len > 0 && run->profiles->len == 0;
}

bool are_counted_alike(const Run *one, const Run *other, const Solution *solution) {
    return !is_process(solution) || has_only_totals(one) == has_only_totals(other);
}

/* The pilot's times are in run.json, to the nanosecond. No two runs get the same ones, and nothing that is
 * done to the CSV files changes them. */
static bool have_same_pilot(const Run *one, const Run *other) {
    bool any_timed = false;
    for (guint i = 0; i < MIN(one->plan->len, other->plan->len); i++) {
        const double one_ns = AT(PlanPoint, one->plan, i).sample_ns;
        const double other_ns = AT(PlanPoint, other->plan, i).sample_ns;
        if (one_ns > 0 && one_ns != other_ns) {
            return false;
        }
        any_timed = any_timed || one_ns > 0;
    }
    return any_timed;
}

static bool has_pilot_times(const Run *run) {
    return have_same_pilot(run, run);
}

bool is_same_run(const Run *one, const Run *other) {
    if (has_pilot_times(one) && has_pilot_times(other)) {
        return have_same_pilot(one, other);
    }
    return text_equal(one->start.time, other->start.time) && text_equal(machine_key(one), machine_key(other));
}
