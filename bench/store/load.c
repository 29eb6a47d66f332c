#include "bench/store/load.h"

#include "bench/base/files.h"
#include "bench/store/older_formats.h"
#include "bench/store/receipt.h"
#include "bench/store/run_json.h"

#include <math.h>

static bool read_table(CsvReading *reading, int32_t format, GArray *records, GError **error) {
    reading->required_fields = columns_of_format(format, reading->schema);
    g_autoptr(GString) contents = file_read(reading->name, RUN_FILE_MAX_BYTES, error);
    if (contents && !text_decode(contents, error)) {
        return FAIL_AT(error, "%s: ", reading->name);
    }
    return contents && csv_read(contents, reading, records, error);
}

typedef struct {
    const Run *run;
    GArray *boards;   /* Of Text: those of the run's studies. */
    GHashTable *seen; /* Of Sample: the rows that were read so far. */
} SampleContext;

static bool check_sample(void *record, void *untyped_context, GError **error) {
    Sample *sample = record;
    SampleContext *context = untyped_context;
    const Solution *solution = run_solution(context->run, sample->solver);
    if (!solution) {
        return FAIL_INPUT(error, "the solver %s is not in run.json", text_quoted(sample->solver));
    }
    if (text_index(context->boards, sample->board) < 0) {
        return FAIL_INPUT(error, "the board %s is not in run.json", text_quoted(sample->board));
    }
    if (!run_check_size(context->run, sample->n, error)) {
        return false;
    }
    if (sample->status != STATUS_OK) {
        sample->cpu_ns = sample->wall_ns = NAN;
    } else if (isnan(sample->cpu_ns)) {
        return FAIL_INPUT(error, "the status is ok, but cpu_ns is empty");
    } else if (known_work(solution) != WORK_UNKNOWN && sample->work < 1) {
        return FAIL_INPUT(error, "the status is ok, but work is empty or 0");
    }
    if (g_hash_table_size(context->seen) >= MAX_SAMPLES) {
        return FAIL_INPUT(error, "more than the limit of %s samples", format_count(MAX_SAMPLES));
    }
    const bool is_new = g_hash_table_add(context->seen, g_memdup2(sample, sizeof *sample));
    if (!is_new) {
        return FAIL_INPUT(error, "a second row for %s on %s at N=%" G_GINT64_FORMAT " in round %d",
                          sample->solver, sample->board, sample->n, sample->round);
    }
    return true;
}

static bool check_count(void *record, void *context, GError **error) {
    const CountRow *row = record;
    const Run *run = context;
    if (!run_solution(run, row->solver) || !family_named(&run->problem, row->board)) {
        return FAIL_INPUT(error, "%s on %s is not in run.json", text_quoted(row->solver),
                          text_quoted(row->board));
    }
    FOR_EACH (const CountRow, other, run->counts) {
        if (text_equal(other->solver, row->solver) && text_equal(other->board, row->board) &&
            other->n == row->n) {
            return FAIL_INPUT(error, "a second row for %s on %s at N=%d", row->solver, row->board, row->n);
        }
    }
    return row->status != STATUS_OK || row->instructions > 0 ||
           FAIL_INPUT(error, "the status is ok, but instructions is empty or 0");
}

static bool check_visit(void *record, void *context, GError **error) {
    const Visit *visit = record;
    return run_check_size(context, visit->n, error);
}

static const RecordCheck CHECKS[RAW_COUNT] = {[RAW_COUNTS] = check_count, [RAW_VISITS] = check_visit};

static bool read_samples(const char *folder, int32_t format, Run *run, GError **error) {
    g_autoptr(GArray) boards = run_boards(run);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(sample_place_hash, sample_place_equal, g_free, NULL);
    SampleContext context = {.run = run, .boards = boards, .seen = seen};
    CsvReading reading = {.schema = &SAMPLE_SCHEMA,
                          .name = path_join(folder, SAMPLES_FILE),
                          .check = check_sample,
                          .check_context = &context,
                          .may_be_torn = true};
    /* A run killed in its first moments has run.json and nothing else. */
    const bool not_begun = run->plan->len == 0 && !file_exists(reading.name);
    if (!not_begun && !read_table(&reading, format, run->samples, error)) {
        return false;
    }
    run->torn = reading.torn;
    return true;
}

static bool read_profiles(const char *folder, Run *run, GError **error) {
    const Text path = path_join(folder, PROFILES_FILE);
    if (!file_exists(path)) {
        return true;
    }
    g_autoptr(GString) json = file_read_text(path, RUN_FILE_MAX_BYTES, error);
    if (!json || !profiles_from_json(json, path, run->profiles, run->sources, error)) {
        return false;
    }
    FOR_EACH (const Profile, profile, run->profiles) {
        if (!run_solution(run, profile->solver) || !family_named(&run->problem, profile->board)) {
            return FAIL_INPUT(error, "%s: %s on %s is not in run.json", path, text_quoted(profile->solver),
                              text_quoted(profile->board));
        }
    }
    return true;
}

bool run_load(const char *folder, Run *run, GError **error) {
    const Text path = path_join(folder, RUN_FILE);
    if (!file_exists(path)) {
        return FAIL_INPUT(error, "%s is not a run folder: it has no " RUN_FILE, folder);
    }
    g_autoptr(GString) json = file_read_text(path, RUN_FILE_MAX_BYTES, error);
    int32_t format = 0;
    if (!json || !run_from_json(json, path, run, &format, error) ||
        !read_samples(folder, format, run, error)) {
        return false;
    }
    for (RawTable table = 0; table < RAW_COUNT; table++) {
        CsvReading reading = {.schema = RAW_TABLES[table].schema,
                              .name = path_join(folder, RAW_TABLES[table].file),
                              .check = CHECKS[table],
                              .check_context = run,
                              .has_exact_counts = true};
        if (file_exists(reading.name) && !read_table(&reading, format, run_table(run, table), error)) {
            return false;
        }
    }
    if (!read_profiles(folder, run, error)) {
        return false;
    }
    upgrade_rows(format, folder, run);
    return check_receipts(folder, run, error);
}
