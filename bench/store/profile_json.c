/* Writes and reads profiles.json. */
#include "bench/store/profile.h"

#include <jansson.h>
#include <stdlib.h>

static const char *const UNIT_NAMES[] = {"instructions", "bytecodes", NULL};
static const char *const GROUP_KIND_NAMES[] = {
    "own", "called", "rest", "start-up", "numbers", "list heads", "stack", "zeros of stack", "frames", NULL};
static const char *const SWEEP_KIND_NAMES[] = {"alone", "lowered", "together", NULL};

/* Nearly all counts are whole, and are shorter without ".0". */
static json_t *number_to_json(double number) {
    return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *series_to_json(const double *counts, size_t size_count) {
    json_t *list = json_array();
    for (size_t size = 0; size < size_count; size++) {
        json_array_append_new(list, isnan(counts[size]) ? json_null() : number_to_json(counts[size]));
    }
    return list;
}

static json_t *groups_to_json(const GArray *groups, size_t size_count) {
    json_t *list = json_array();
    FOR_EACH (const Group, group, groups) {
        json_t *executions = series_to_json(group->executions, size_count);
        json_array_append_new(list, json_pack("[s i I o]", GROUP_KIND_NAMES[group->kind], group->line,
                                              (json_int_t)group->width, executions));
    }
    return list;
}

static json_t *size_to_json(const ProfileSize *size) {
    json_t *nodes = size->nodes == UNKNOWN_COUNT ? NULL : json_integer(size->nodes);
    return json_pack("{sI si so so so so*}", "n", (json_int_t)size->n, "inputs", size->inputs, "total",
                     number_to_json(size->total), "input_bytes", number_to_json(size->input_bytes),
                     "output_bytes", number_to_json(size->output_bytes), "nodes", nodes);
}

static void put_any_groups(json_t *record, const char *name, const GArray *groups, size_t size_count) {
    if (groups->len > 0) {
        json_object_set_new(record, name, groups_to_json(groups, size_count));
    }
}

static json_t *recursion_to_json(const Recursion *recursion, size_t size_count) {
    return json_pack("{si ss* sb so}", "line", recursion->line, "name", recursion->name, "cached",
                     recursion->is_cached, "calls", series_to_json(recursion->calls, size_count));
}

/* Adds what a profile and a sweep both have to the record, and returns that. */
static json_t *with_counts(json_t *record, const Profile *profile) {
    json_t *sizes = json_array();
    FOR_EACH (const ProfileSize, size, profile->sizes) {
        json_array_append_new(sizes, size_to_json(size));
    }
    json_object_set_new(record, "sizes", sizes);
    json_object_set_new(record, "groups", groups_to_json(profile->groups, profile->sizes->len));
    json_object_set_new(record, "traced_lines", groups_to_json(profile->traced_lines, profile->sizes->len));
    put_any_groups(record, "library_lines", profile->library_lines, profile->sizes->len);
    put_any_groups(record, "system_calls", profile->system_calls, profile->sizes->len);
    put_any_groups(record, "line_runs", profile->line_runs, profile->sizes->len);
    return record;
}

static json_t *sweep_to_json(const Sweep *sweep) {
    const SweepPlan *plan = &sweep->plan;
    json_t *held = json_array();
    for (size_t i = 0; i < plan->held.count; i++) {
        json_array_append_new(held, i == plan->swept ? json_null() : json_integer(plan->held.of[i]));
    }
    return with_counts(json_pack("{ss so}", "kind", SWEEP_KIND_NAMES[plan->kind], "held", held),
                       &sweep->counts);
}

static void put_sweeps(json_t *record, const char *name, const GArray *sweeps) {
    if (sweeps->len > 0) {
        json_t *list = json_array();
        FOR_EACH (const Sweep, sweep, sweeps) {
            json_array_append_new(list, sweep_to_json(sweep));
        }
        json_object_set_new(record, name, list);
    }
}

static json_t *functions_to_json(const GArray *functions) {
    json_t *list = json_array();
    FOR_EACH (const LibraryFunction, function, functions) {
        json_array_append_new(
            list, json_pack("[i s i]", function->line, function->name, (int)lround(100 * function->share)));
    }
    return list;
}

static json_t *profile_to_json(const Profile *profile) {
    json_t *record =
        json_pack("{ss ss ss s{ss sI sI ss* so*}}", "solver", profile->solver, "board", profile->board,
                  "unit", UNIT_NAMES[profile->unit], "stop", "status", STATUS_NAMES[profile->stop], "n",
                  (json_int_t)profile->stop_n, "instructions", (json_int_t)profile->stop_instructions, "note",
                  cause_note(&profile->stop_cause), "cause", cause_to_json(&profile->stop_cause));
    with_counts(record, profile);
    if (profile->recursive_line != NO_LINE) {
        json_object_set_new(record, "recursive_line", json_integer(profile->recursive_line));
    }
    if (profile->recursion.line != NO_LINE) {
        json_object_set_new(record, "recursion", recursion_to_json(&profile->recursion, profile->sizes->len));
    }
    if (profile->library_functions->len > 0) {
        json_object_set_new(record, "library_functions", functions_to_json(profile->library_functions));
    }
    put_sweeps(record, "sweeps", profile->sweeps);
    put_sweeps(record, "memory", profile->memory);
    return record;
}

/* Each record has a line of its own, which keeps the file small and its differences readable. */
static void append_record(GString *out, json_t *record, bool is_first) {
    char *line = json_dumps(record, JSON_COMPACT);
    g_string_append_printf(out, "%s\n%s", is_first ? "" : ",", line);
    free(line);
    json_decref(record);
}

GString *profiles_to_json(const GArray *profiles, const GArray *sources) {
    GString *out = g_string_new("{\"profiles\":[");
    for (guint i = 0; i < profiles->len; i++) {
        append_record(out, profile_to_json(&AT(Profile, profiles, i)), i == 0);
    }
    g_string_append(out, "\n],\"sources\":[");
    for (guint i = 0; i < sources->len; i++) {
        const Source *source = &AT(Source, sources, i);
        append_record(
            out,
            json_pack("{ss ss ss}", "solver", source->solver, "file", source->file, "text", source->text),
            i == 0);
    }
    return g_string_append(out, "\n]}\n");
}

/* As json_unpack, with its complaint as the error. */
static bool unpack(json_t *value, GError **error, const char *format, ...) {
    json_error_t complaint;
    va_list arguments;
    va_start(arguments, format);
    const int result = json_vunpack_ex(value, &complaint, 0, format, arguments);
    va_end(arguments);
    return result == 0 || FAIL_INPUT(error, "%s", complaint.text);
}

static bool parse_choice(const char *name, const char *const *names, uint32_t *choice, GError **error) {
    for (*choice = 0; names[*choice]; (*choice)++) {
        if (g_str_equal(name, names[*choice])) {
            return true;
        }
    }
    return FAIL_INPUT(error, "%s is not a word of this file", text_quoted(name));
}

static bool is_count(double number) {
    return number >= 0 && number < 0x1p63;
}

static bool sizes_from_json(const json_t *list, GArray *sizes, GError **error) {
    if (!json_is_array(list) || json_array_size(list) > PROFILE_MAX_SIZES) {
        return FAIL_INPUT(error, "sizes is not a list of at most %d sizes", PROFILE_MAX_SIZES);
    }
    json_int_t previous_n = -1;
    for (size_t i = 0; i < json_array_size(list); i++) {
        ProfileSize size = {0};
        json_int_t n = 0;
        json_int_t nodes = UNKNOWN_COUNT;
        if (!unpack(json_array_get(list, i), error, "{sI si sF sF sF s?I}", "n", &n, "inputs", &size.inputs,
                    "total", &size.total, "input_bytes", &size.input_bytes, "output_bytes",
                    &size.output_bytes, "nodes", &nodes)) {
            return FAIL_AT(error, "size %zu: ", i + 1);
        }
        const bool has_counts = size.inputs >= 1 && size.total > 0 && is_count(size.total) &&
                                is_count(size.input_bytes) && is_count(size.output_bytes) &&
                                nodes >= UNKNOWN_COUNT;
        if (n <= previous_n || !has_counts) {
            return FAIL_INPUT(error, "size %zu is out of order, or has a count out of range", i + 1);
        }
        size.n = n;
        size.nodes = nodes;
        PUSH(ProfileSize, sizes, size);
        previous_n = n;
    }
    return true;
}

/* Only steps can be unknown at some sizes. */
typedef enum { NO_GAPS, MAY_HAVE_GAPS } Gaps;

static bool series_from_json(const json_t *list, size_t size_count, Gaps gaps, double *counts) {
    bool in_range = json_array_size(list) == size_count;
    for (size_t size = 0; in_range && size < size_count; size++) {
        const json_t *count = json_array_get(list, size);
        counts[size] = json_is_number(count) ? json_number_value(count) : NAN;
        in_range = is_count(counts[size]) || (gaps == MAY_HAVE_GAPS && json_is_null(count));
    }
    return in_range;
}

static bool group_from_json(json_t *item, size_t size_count, Gaps gaps, Group *group, GError **error) {
    const char *kind = NULL;
    json_int_t width = 0;
    json_t *executions = NULL;
    if (!unpack(item, error, "[s i I o]", &kind, &group->line, &width, &executions) ||
        !parse_choice(kind, GROUP_KIND_NAMES, &group->kind, error)) {
        return false;
    }
    group->width = width;
    const bool in_range =
        group->line >= 0 && width > 0 && series_from_json(executions, size_count, gaps, group->executions);
    return in_range || FAIL_INPUT(error, "it needs a line, a width and a count for each size");
}

static bool groups_from_json(const json_t *list, size_t size_count, Gaps gaps, GArray *groups,
                             GError **error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        Group group = {0};
        if (!group_from_json(json_array_get(list, i), size_count, gaps, &group, error)) {
            return FAIL_AT(error, "group %zu: ", i + 1);
        }
        PUSH(Group, groups, group);
    }
    return true;
}

static bool functions_from_json(const json_t *list, GArray *functions, GError **error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int line = NO_LINE;
        const char *name = NULL;
        int percent = 0;
        if (!unpack(json_array_get(list, i), NULL, "[i s i]", &line, &name, &percent) || line < 1 ||
            percent < 0 || percent > 100) {
            return FAIL_INPUT(error, "library function %zu: it needs a line, a name and a percentage", i + 1);
        }
        PUSH(LibraryFunction, functions, {.line = line, .name = text_of(name), .share = percent / 100.0});
    }
    return true;
}

static bool recursion_from_json(json_t *record, size_t size_count, Recursion *recursion, GError **error) {
    if (!record) {
        return true;
    }
    const char *name = NULL;
    int is_cached = 0;
    json_t *calls = NULL;
    if (!unpack(record, NULL, "{si s?s sb so}", "line", &recursion->line, "name", &name, "cached", &is_cached,
                "calls", &calls) ||
        recursion->line < 1 || !series_from_json(calls, size_count, MAY_HAVE_GAPS, recursion->calls)) {
        return FAIL_INPUT(error, "recursion needs a line, whether it is cached, and its calls at each size");
    }
    recursion->name = text_of(name);
    recursion->is_cached = is_cached != 0;
    return true;
}

static bool stop_from_json(json_t *stop, Profile *profile, GError **error) {
    const char *status = NULL;
    const char *note = NULL;
    json_t *cause = NULL;
    json_int_t n = 0;
    json_int_t instructions = 0;
    if (!unpack(stop, error, "{ss sI sI s?s s?o}", "status", &status, "n", &n, "instructions", &instructions,
                "note", &note, "cause", &cause)) {
        return false;
    }
    profile->stop_n = n;
    profile->stop_instructions = instructions;
    profile->stop_cause = (Cause){.old_note = cause ? NULL : text_of(note)};
    return parse_choice(status, STATUS_NAMES, &profile->stop, error) &&
           (!cause || cause_from_json(cause, &profile->stop_cause, error));
}

static bool counts_from_json(json_t *record, Profile *profile, GError **error) {
    json_t *sizes = NULL;
    json_t *groups = NULL;
    json_t *traced_lines = NULL;
    json_t *library_lines = NULL;
    return unpack(record, error, "{so so so s?o}", "sizes", &sizes, "groups", &groups, "traced_lines",
                  &traced_lines, "library_lines", &library_lines) &&
           sizes_from_json(sizes, profile->sizes, error) &&
           groups_from_json(groups, profile->sizes->len, NO_GAPS, profile->groups, error) &&
           groups_from_json(traced_lines, profile->sizes->len, NO_GAPS, profile->traced_lines, error) &&
           groups_from_json(library_lines, profile->sizes->len, NO_GAPS, profile->library_lines, error) &&
           groups_from_json(json_object_get(record, "system_calls"), profile->sizes->len, NO_GAPS,
                            profile->system_calls, error) &&
           groups_from_json(json_object_get(record, "line_runs"), profile->sizes->len, MAY_HAVE_GAPS,
                            profile->line_runs, error) &&
           recursion_from_json(json_object_get(record, "recursion"), profile->sizes->len, &profile->recursion,
                               error);
}

/* The swept size is the one that is null. */
static bool holds_from_json(const json_t *list, SweepPlan *plan, GError **error) {
    plan->held.count = json_array_size(list);
    size_t nulls = 0;
    bool in_range = plan->held.count <= MAX_NAMED_SIZES;
    for (size_t i = 0; in_range && i < plan->held.count; i++) {
        const json_t *value = json_array_get(list, i);
        plan->held.of[i] = json_integer_value(value);
        if (json_is_null(value)) {
            plan->swept = i;
            nulls++;
        }
        in_range = json_is_null(value) || (json_is_integer(value) && plan->held.of[i] >= 0);
    }
    return (in_range && nulls == 1) ||
           FAIL_INPUT(error, "held needs a number for each size, and null for the swept one");
}

static bool add_sweep(json_t *record, const Profile *profile, GArray *sweeps, GError **error) {
    const char *kind = NULL;
    json_t *held = NULL;
    Sweep *sweep = add_empty_sweep(profile, sweeps, &(const SweepPlan){0});
    if (!unpack(record, error, "{ss so}", "kind", &kind, "held", &held) ||
        !parse_choice(kind, SWEEP_KIND_NAMES, &sweep->plan.kind, error) ||
        !holds_from_json(held, &sweep->plan, error) || !counts_from_json(record, &sweep->counts, error)) {
        return false;
    }
    const Profile *first = &AT(Sweep, sweeps, 0).counts;
    const Profile *counts = &sweep->counts;
    const bool is_aligned = counts->groups->len == first->groups->len &&
                            counts->traced_lines->len == first->traced_lines->len &&
                            counts->library_lines->len == first->library_lines->len;
    return (is_aligned && counts->sizes->len > 0) ||
           FAIL_INPUT(error, "it needs a size, and the groups of the first sweep");
}

static bool sweeps_from_json(const json_t *list, const Profile *profile, GArray *sweeps, GError **error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!add_sweep(json_array_get(list, i), profile, sweeps, error)) {
            return FAIL_AT(error, "sweep %zu: ", i + 1);
        }
    }
    return true;
}

static bool add_profile(json_t *record, GArray *profiles, GError **error) {
    const char *solver = NULL;
    const char *board = NULL;
    const char *unit = NULL;
    json_t *stop = NULL;
    json_t *sweeps = NULL;
    int recursive_line = NO_LINE;
    if (!unpack(record, error, "{ss ss ss so s?o s?i}", "solver", &solver, "board", &board, "unit", &unit,
                "stop", &stop, "sweeps", &sweeps, "recursive_line", &recursive_line)) {
        return false;
    }
    if (profile_of(profiles, text_of(solver), text_of(board))) {
        return FAIL_INPUT(error, "it is the second of %s on %s", text_quoted(solver), text_quoted(board));
    }
    PUSH(Profile, profiles, profile_new(text_of(solver), text_of(board), UNIT_INSTRUCTIONS));
    Profile *profile = &LAST(Profile, profiles);
    profile->recursive_line = MAX(recursive_line, NO_LINE);
    if (!parse_choice(unit, UNIT_NAMES, &profile->unit, error) || !stop_from_json(stop, profile, error) ||
        !counts_from_json(record, profile, error) ||
        !functions_from_json(json_object_get(record, "library_functions"), profile->library_functions,
                             error)) {
        return false;
    }
    return sweeps_from_json(sweeps, profile, profile->sweeps, error) &&
           (sweeps_from_json(json_object_get(record, "memory"), profile, profile->memory, error) ||
            FAIL_AT(error, "memory: "));
}

static bool add_source(json_t *record, GArray *sources, GError **error) {
    const char *solver = NULL;
    const char *file = NULL;
    const char *text = NULL;
    if (!unpack(record, error, "{ss ss ss}", "solver", &solver, "file", &file, "text", &text)) {
        return false;
    }
    PUSH(Source, sources, {.solver = text_of(solver), .file = text_of(file), .text = text_of(text)});
    return true;
}

bool profiles_from_json(const GString *json, const char *name, GArray *profiles, GArray *sources,
                        GError **error) {
    json_error_t complaint;
    json_auto_t *root = json_loadb(json->str, json->len, 0, &complaint);
    if (!root) {
        return FAIL_INPUT(error, "%s:%d: %s", name, complaint.line,
                          text_excerpt(complaint.text, strlen(complaint.text), 120));
    }
    const json_t *stored_profiles = json_object_get(root, "profiles");
    const json_t *stored_sources = json_object_get(root, "sources");
    if (!json_is_array(stored_profiles) || !json_is_array(stored_sources)) {
        return FAIL_INPUT(error, "%s: it needs the lists \"profiles\" and \"sources\"", name);
    }
    for (size_t i = 0; i < json_array_size(stored_profiles); i++) {
        if (!add_profile(json_array_get(stored_profiles, i), profiles, error)) {
            return FAIL_AT(error, "%s: profile %zu: ", name, i + 1);
        }
    }
    for (size_t i = 0; i < json_array_size(stored_sources); i++) {
        if (!add_source(json_array_get(stored_sources, i), sources, error)) {
            return FAIL_AT(error, "%s: source %zu: ", name, i + 1);
        }
    }
    return true;
}
