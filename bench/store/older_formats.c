#include "bench/store/older_formats.h"

#include "bench/store/old_notes.h"
#include "bench/store/old_receipts.h"

/* Format 1 is a run of 17070, and format 2 a run of a problem in a folder. */
enum { FORMAT_OF_17070 = 1 };

/* Versions 1.0 and 1.1 knew one problem, and did not describe it. Their runs were judged by these facts. */
static const char FACTS_OF_FORMAT_1[] =
    "{\"name\": \"baekjoon/17070\", \"title\": \"Baekjoon problem 17070\", \"min_n\": 3, \"max_n\": 8192,"
    " \"judges\": ["
    "  {\"name\": \"17070\", \"max_n\": 16, \"max_answer\": 1000000, \"time_limit_ns\": 1000000000,"
    "   \"memory_limit_bytes\": 536870912, \"hardest_family\": \"walled-goal\", \"hardest_nodes\": 12648486},"
    "  {\"name\": \"17069\", \"max_n\": 32, \"time_limit_ns\": 500000000, \"memory_limit_bytes\": 536870912,"
    "   \"hardest_family\": \"open\", \"hardest_nodes\": 3368034945926091}],"
    " \"families\": ["
    "  {\"name\": \"open\", \"limit_factor\": 3.38297576790624}, {\"name\": \"random\", \"random\": true},"
    "  {\"name\": \"walled-goal\"}, {\"name\": \"sealed-goal\"}, {\"name\": \"barrier\"},"
    "  {\"name\": \"walled-start\"}]}";

void upgrade_json(int32_t format, json_t *root) {
    if (format == RUN_FORMAT) {
        return;
    }
    if (format == FORMAT_OF_17070 && !json_object_get(root, "problem")) {
        json_object_set_new(root, "problem", json_loads(FACTS_OF_FORMAT_1, 0, NULL));
    }
    json_object_set_new(root, "receipts", json_array());
    json_t *problem = json_object_get(root, "problem");
    json_object_set_new(problem, "kind", json_string(format == FORMAT_OF_17070 ? "pipes" : "folder"));
    json_object_set_new(problem, "input_degree", json_integer(format == FORMAT_OF_17070 ? 2 : 0));
}

/* A new column goes at the end of its table, so every release has written the columns that the first did. */
static const struct {
    const Schema *schema;
    size_t columns;
} FIRST_COLUMNS[] = {
    {&SAMPLE_SCHEMA, 12}, {&CHECK_SCHEMA, 10}, {&COUNT_SCHEMA, 7}, {&BOARD_FACTS_SCHEMA, 16}};

size_t columns_of_format(int32_t format, const Schema *schema) {
    for (size_t i = 0; format < RUN_FORMAT && i < G_N_ELEMENTS(FIRST_COLUMNS); i++) {
        if (FIRST_COLUMNS[i].schema == schema) {
            return FIRST_COLUMNS[i].columns;
        }
    }
    return schema->field_count;
}

void upgrade_rows(int32_t format, const char *folder, Run *run) {
    if (format < RUN_FORMAT) {
        recognise_old_notes(run);
        estimate_old_receipts(folder, run);
    }
}
