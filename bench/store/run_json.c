#include "bench/store/run_json.h"

#include "bench/store/older_formats.h"

#include <math.h>
#include <string.h>

/* A key of run.json, and the member of Run that it holds: one record, or a GArray of them. */
typedef struct {
    const char *key;
    const Schema *schema;
    size_t offset;
    bool is_list;
} Section;

static const Section SECTIONS[] = {
    {.key = "start", .schema = &START_SCHEMA, .offset = offsetof(Run, start)},
    {.key = "build", .schema = &BUILD_SCHEMA, .offset = offsetof(Run, build)},
    {.key = "machine", .schema = &MACHINE_SCHEMA, .offset = offsetof(Run, machine)},
    {.key = "settings", .schema = &SETTINGS_SCHEMA, .offset = offsetof(Run, settings)},
    {.key = "solvers", .schema = &SOLUTION_SCHEMA, .offset = offsetof(Run, solutions), .is_list = true},
    {.key = "custom_boards",
     .schema = &CUSTOM_BOARD_SCHEMA,
     .offset = offsetof(Run, custom_boards),
     .is_list = true},
    {.key = "studies", .schema = &STUDY_SCHEMA, .offset = offsetof(Run, studies), .is_list = true},
    {.key = "plan", .schema = &PLAN_POINT_SCHEMA, .offset = offsetof(Run, plan), .is_list = true},
    {.key = RECEIPTS_KEY, .schema = &RECEIPT_SCHEMA, .offset = offsetof(Run, receipts), .is_list = true},
};

static json_t *list_to_json(const GArray *list, FieldType type) {
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++) {
        json_array_append_new(array, type == FIELD_TEXTS ? json_text(AT(Text, list, i))
                                                         : json_integer(AT(int32_t, list, i)));
    }
    return array;
}

/* Whole numbers are written without ".0". */
static json_t *real_to_json(double real) {
    const bool is_exact_integer = real == floor(real) && real < 0x1p53;
    return is_exact_integer ? json_integer((json_int_t)real) : json_real(real);
}

/* The result is null if the value is unknown. Jansson gives null for NaN as well. */
static json_t *field_to_json(const Field *field, const void *record) {
    const void *value = field_in(field, record);
    switch (field->type) {
    case FIELD_TEXTS:
    case FIELD_NUMBERS: {
        const GArray *list = *(GArray *const *)value;
        return list ? list_to_json(list, field->type) : NULL;
    }
    case FIELD_FLAG:
        return json_boolean(*(const bool *)value);
    case FIELD_INT:
    case FIELD_INT64: {
        const int64_t whole = field->type == FIELD_INT ? *(const int32_t *)value : *(const int64_t *)value;
        return whole == UNKNOWN_COUNT ? NULL : json_integer(whole);
    }
    case FIELD_REAL:
        return real_to_json(*(const double *)value);
    default: {
        if (field->type == FIELD_CAUSE && field->column == CAUSE_COLUMN_DATA) {
            return cause_to_json(value);
        }
        const Text text = field_text(field, record);
        return *text ? json_text(text) : NULL;
    }
    }
}

json_t *record_to_json(const Schema *schema, const void *record) {
    json_t *object = json_object();
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        json_t *value = field_to_json(field, record);
        if (value) {
            json_object_set_new(object, field->name, value);
        }
    }
    return object;
}

static int append_chunk(const char *chunk, size_t length, void *out) {
    g_string_append_len(out, chunk, (gssize)length);
    return 0;
}

GString *json_append(GString *out, const json_t *value, size_t flags) {
    json_dump_callback(value, append_chunk, out, flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return out;
}

static json_t *records_to_json(const Schema *schema, const void *records, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, record_to_json(schema, (const char *)records + i * schema->record_bytes));
    }
    return list;
}

static json_t *problem_to_json(const ProblemFacts *problem) {
    json_t *object = record_to_json(&PROBLEM_SCHEMA, problem);
    if (has_several_sizes(&problem->sizes)) {
        json_object_set_new(object, "sizes",
                            records_to_json(&NAMED_SIZE_SCHEMA, problem->sizes.of, problem->sizes.count));
    }
    json_object_set_new(object, "judges",
                        records_to_json(&JUDGE_SCHEMA, problem->judges, problem->judge_count));
    json_object_set_new(object, "families",
                        records_to_json(&INPUT_FAMILY_SCHEMA, problem->families, problem->family_count));
    return object;
}

json_t *run_to_json(const Run *run) {
    json_t *root = json_pack("{si so}", "format", RUN_FORMAT, "problem", problem_to_json(&run->problem));
    FOR_EACH_OF (const Section, section, SECTIONS, G_N_ELEMENTS(SECTIONS)) {
        const void *member = (const char *)run + section->offset;
        if (section->is_list) {
            const GArray *list = *(GArray *const *)member;
            json_object_set_new(root, section->key, records_to_json(section->schema, list->data, list->len));
        } else {
            json_object_set_new(root, section->key, record_to_json(section->schema, member));
        }
    }
    return root;
}

GString *run_json_text(const json_t *root) {
    return g_string_append_c(json_append(g_string_new(""), root, JSON_INDENT(1)), '\n');
}

/* A list of numbers must be ascending. The result is false if the item does not fit the field. */
static bool append_item(const Field *field, const json_t *item, GArray *list) {
    if (field->type == FIELD_TEXTS) {
        if (!json_is_string(item)) {
            return false;
        }
        PUSH(Text, list, text_of(json_string_value(item)));
        return true;
    }
    const double number = json_number_value(item);
    const bool in_range = json_is_integer(item) && number >= field->min && number <= field->max;
    const bool ascends = list->len == 0 || number > LAST(int32_t, list);
    if (!in_range || !ascends) {
        return false;
    }
    PUSH(int32_t, list, (int32_t)number);
    return true;
}

static bool list_from_json(const Field *field, const json_t *array, GArray **list, GError **error) {
    if (!array && field->optional) {
        return true;
    }
    if (!json_is_array(array)) {
        return FAIL_INPUT(error, "%s is not a list", field->name);
    }
    *list = field->type == FIELD_TEXTS ? ARRAY_OF(Text) : ARRAY_OF(int32_t);
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!append_item(field, json_array_get(array, i), *list)) {
            return FAIL_INPUT(error, "item %zu of %s is out of range or out of order", i + 1, field->name);
        }
    }
    return true;
}

static bool field_from_json(const Field *field, const json_t *value, void *record, GError **error) {
    if (field->type == FIELD_TEXTS || field->type == FIELD_NUMBERS) {
        return list_from_json(field, value, field_in(field, record), error);
    }
    if (field->type == FIELD_FLAG) {
        *(bool *)field_in(field, record) = json_is_true(value);
        return true;
    }
    /* Any other value is read from its text, by the same rules as a CSV cell. */
    g_autoptr(GString) text = g_string_new(json_string_value(value));
    if (value && !json_is_string(value) && !json_is_null(value)) {
        json_append(text, value, 0);
    }
    return field_parse(field, text->str, record, error);
}

static bool record_from_json(const Schema *schema, const json_t *object, void *record, GError **error) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        if (!field_from_json(field, json_object_get(object, field->name), record, error)) {
            return false;
        }
    }
    return true;
}

/* Reads the list of that key into `records`, which has room for `capacity` of them. */
static bool records_from_json(const Schema *schema, const json_t *object, const char *key, void *records,
                              size_t capacity, size_t *count, GError **error) {
    const json_t *list = json_object_get(object, key);
    *count = json_array_size(list);
    if (*count == 0 || *count > capacity) {
        return FAIL_INPUT(error, "%s is not a list of 1 to %zu items", key, capacity);
    }
    for (size_t i = 0; i < *count; i++) {
        if (!record_from_json(schema, json_array_get(list, i), (char *)records + i * schema->record_bytes,
                              error)) {
            return FAIL_AT(error, "%s: item %zu: ", key, i + 1);
        }
    }
    return true;
}

static bool problem_from_json(const json_t *object, ProblemFacts *problem, GError **error) {
    if (json_object_get(object, "sizes") &&
        !records_from_json(&NAMED_SIZE_SCHEMA, object, "sizes", problem->sizes.of, MAX_NAMED_SIZES,
                           &problem->sizes.count, error)) {
        return false;
    }
    return record_from_json(&PROBLEM_SCHEMA, object, problem, error) &&
           records_from_json(&JUDGE_SCHEMA, object, "judges", problem->judges, MAX_JUDGES,
                             &problem->judge_count, error) &&
           records_from_json(&INPUT_FAMILY_SCHEMA, object, "families", problem->families, MAX_FAMILIES,
                             &problem->family_count, error);
}

static bool section_from_json(const Section *section, const json_t *value, Run *run, GError **error) {
    void *member = (char *)run + section->offset;
    if (!section->is_list) {
        return record_from_json(section->schema, value, member, error);
    }
    if (!json_is_array(value)) {
        return FAIL_INPUT(error, "not a list");
    }
    GArray *list = *(GArray **)member;
    for (guint i = 0; i < json_array_size(value); i++) {
        g_array_set_size(list, i + 1);
        if (!record_from_json(section->schema, json_array_get(value, i),
                              list->data + i * section->schema->record_bytes, error)) {
            return FAIL_AT(error, "item %u: ", i + 1);
        }
    }
    return true;
}

static bool check_solver(const Run *run, Text solver, GError **error) {
    return run_solution(run, solver) ||
           FAIL_INPUT(error, "the solver %s is not among the run's solvers", text_quoted(solver));
}

static bool check_board(const Run *run, Text board, GError **error) {
    return run_custom_board(run, board) || family_named(&run->problem, board) ||
           FAIL_INPUT(error, "the board %s is neither a family nor one of the run's own", text_quoted(board));
}

/* A problem's name may have several parts, as in "baekjoon/17070". */
static bool is_problem_name(const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++) {
        if (!name_is_valid(*part)) {
            return false;
        }
    }
    return true;
}

/* Names become file names, so they are held to the same rule as on the command line. */
static bool check_names(const Run *run, GError **error) {
    if (!is_problem_name(run->problem.name)) {
        return FAIL_INPUT(error, "the problem name %s is not valid", text_quoted(run->problem.name));
    }
    FOR_EACH_OF (const NamedSize, size, run->problem.sizes.of, run->problem.sizes.count) {
        if (!name_is_valid(size->name)) {
            return FAIL_INPUT(error, "the size name %s is not valid", text_quoted(size->name));
        }
    }
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!name_is_valid(solution->name) || run_solution(run, solution->name) != solution) {
            return FAIL_INPUT(error, "the solver name %s is not valid, or stands twice",
                              text_quoted(solution->name));
        }
    }
    FOR_EACH (const CustomBoard, board, run->custom_boards) {
        if (!run_check_size(run, board->n, error)) {
            return false;
        }
        if (!g_regex_match_simple("^file:[^/#\\p{C}]+#[0-9]+\\z", board->name, 0, 0)) {
            return FAIL_INPUT(error, "the board name %s is not valid", text_quoted(board->name));
        }
    }
    return !run->settings.baseline || check_solver(run, run->settings.baseline, error);
}

static bool check_study(const Run *run, const Study *study, GError **error) {
    if (study->rounds > run->settings.rounds) {
        return FAIL_INPUT(error, "a study has more rounds than the run");
    }
    FOR_EACH (const Text, solver, study->solvers) {
        if (!check_solver(run, *solver, error)) {
            return false;
        }
    }
    FOR_EACH (const Text, board, study->boards) {
        if (!check_board(run, *board, error)) {
            return false;
        }
    }
    FOR_EACH (const int32_t, n, study->sizes) {
        if (!run_check_size(run, *n, error)) {
            return false;
        }
    }
    return true;
}

static bool check_references(const Run *run, GError **error) {
    if (run->studies->len == 0 || run->solutions->len == 0 || run->solutions->len > MAX_SOLUTIONS) {
        return FAIL_INPUT(error, "a run needs a study and 1 to %d solvers", MAX_SOLUTIONS);
    }
    if (!check_names(run, error)) {
        return false;
    }
    FOR_EACH (const Study, study, run->studies) {
        if (!check_study(run, study, error)) {
            return false;
        }
    }
    FOR_EACH (const PlanPoint, point, run->plan) {
        if (!check_solver(run, point->solver, error) || !check_board(run, point->board, error) ||
            !run_check_size(run, point->n, error)) {
            return false;
        }
    }
    return true;
}

static bool format_from_json(const json_t *root, int32_t *format, GError **error) {
    const json_int_t number = json_integer_value(json_object_get(root, "format"));
    if (number > RUN_FORMAT) {
        return FAIL_INPUT(error,
                          "the run has format %lld, newer than this pipebench reads (%d); upgrade pipebench",
                          (long long)number, RUN_FORMAT);
    }
    if (number < 1) {
        return FAIL_INPUT(error, "no format number, so this is not a pipebench run");
    }
    *format = (int32_t)number;
    return true;
}

bool run_from_json(const GString *contents, const char *name, Run *run, int32_t *format, GError **error) {
    json_error_t syntax_error;
    g_autoptr(json_t) root = json_loadb(contents->str, contents->len, 0, &syntax_error);
    if (!root) {
        return FAIL_INPUT(error, "%s:%d: %s", name, syntax_error.line,
                          text_excerpt(syntax_error.text, strlen(syntax_error.text), 100));
    }
    if (!format_from_json(root, format, error)) {
        return FAIL_AT(error, "%s: ", name);
    }
    upgrade_json(*format, root);
    const json_t *facts = json_object_get(root, "problem");
    if (!facts) {
        return FAIL_INPUT(error, "%s: a run of format %d must describe its problem", name, *format);
    }
    if (!problem_from_json(facts, &run->problem, error)) {
        return FAIL_AT(error, "%s: problem: ", name);
    }
    FOR_EACH_OF (const Section, section, SECTIONS, G_N_ELEMENTS(SECTIONS)) {
        if (!section_from_json(section, json_object_get(root, section->key), run, error)) {
            return FAIL_AT(error, "%s: %s: ", name, section->key);
        }
    }
    return check_references(run, error) || FAIL_AT(error, "%s: ", name);
}
