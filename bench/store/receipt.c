#include "bench/store/receipt.h"

#include "bench/base/files.h"

#include <math.h>

enum { MOST_ROUND_DIGITS = 4, FEWEST_LOST_DIGITS = 2 };
/* The kernel gives the CPU time of a process in microseconds. Every other clock counts nanoseconds. */
#define PROCESS_CLOCK_NS MICROSECOND_NS

typedef struct {
    int64_t all, round;
    Text example; /* It says where the first round time is. */
} Times;

static bool is_round(double time_ns, double resolution_ns) {
    const double last_digit = floor(log10(time_ns)) - (MOST_ROUND_DIGITS - 1);
    const double last_digit_of_clock = ceil(log10(resolution_ns));
    const double steps = time_ns / pow(10, fmax(last_digit, last_digit_of_clock + FEWEST_LOST_DIGITS));
    return steps >= 1 && fabs(steps - round(steps)) < 1e-9;
}

static void add_time(Times *times, double time_ns, double resolution_ns, Text solver, Text board) {
    if (isnan(time_ns)) {
        return;
    }
    times->all++;
    if (is_round(time_ns, resolution_ns) && times->round++ == 0) {
        times->example = text_format("%.15g ns for %s on %s", time_ns, solver, board);
    }
}

/* A sample of one solve may be a whole process. The others are a mean, and so are finer than their clock. */
static void add_sample(Times *times, const Sample *sample) {
    const double resolution_ns = 1 / (double)MAX(sample->iterations, 1);
    const double cpu_resolution_ns = sample->iterations > 1 ? resolution_ns : PROCESS_CLOCK_NS;
    add_time(times, sample->cpu_ns, cpu_resolution_ns, sample->solver, sample->board);
    add_time(times, sample->wall_ns, resolution_ns, sample->solver, sample->board);
}

int64_t round_times_of_sample(const Sample *sample) {
    Times times = {0};
    add_sample(&times, sample);
    return times.round;
}

static GArray *rows_of(const Run *run, const char *file) {
    for (RawTable table = 0; table < RAW_COUNT; table++) {
        if (text_equal(file, RAW_TABLES[table].file)) {
            return run_table(run, table);
        }
    }
    if (text_equal(file, PROFILES_FILE)) {
        return run->profiles;
    }
    return text_equal(file, SAMPLES_FILE) ? run->samples : NULL;
}

static Times times_of_rows(const Run *run, const GArray *rows) {
    Times times = {0};
    if (rows == run->samples) {
        FOR_EACH (const Sample, sample, rows) {
            add_sample(&times, sample);
        }
    } else if (rows == run->checks) {
        FOR_EACH (const Check, check, rows) {
            add_time(&times, check->cpu_ns, PROCESS_CLOCK_NS, check->solver, check->board);
        }
    }
    return times;
}

Receipt receipt_of(const Run *run, const char *file) {
    const GArray *rows = rows_of(run, file);
    /* The plan says which samples there should be. */
    return (Receipt){.file = text_of(file),
                     .rows = rows == run->samples ? UNKNOWN_COUNT : rows->len,
                     .round_times = times_of_rows(run, rows).round};
}

int64_t times_in(const Run *run, const char *file) {
    return times_of_rows(run, rows_of(run, file)).all;
}

/* What is left of a table could mislead, as the first few checks do by all being right. Only a failed check
 * proves something by itself. */
static void leave_out_rows(const Run *run, GArray *rows) {
    for (guint i = rows->len; i > 0; i--) {
        if (rows != run->checks || AT(Check, rows, i - 1).status == STATUS_OK) {
            g_array_remove_index(rows, i - 1);
        }
    }
}

bool check_receipts(const char *folder, Run *run, GError **error) {
    FOR_EACH (const Receipt, receipt, run->receipts) {
        GArray *rows = rows_of(run, receipt->file);
        if (!rows) {
            continue;
        }
        /* A kill between the writing of a table and of its receipt leaves some rows that were not recorded.
         */
        const int64_t unrecorded = receipt->rows == UNKNOWN_COUNT ? 0 : MAX(rows->len - receipt->rows, 0);
        const Times times = times_of_rows(run, rows);
        if (receipt->round_times != UNKNOWN_COUNT && times.round - unrecorded > receipt->round_times) {
            return FAIL_INPUT(error,
                              "%s: its times have lost digits, as when a spreadsheet saves them rounded: "
                              "%s of %s are as round as %s; restore the file as pipebench wrote it",
                              path_join(folder, receipt->file), format_count((uint64_t)times.round),
                              format_count((uint64_t)times.all), times.example);
        }
        if (rows->len < receipt->rows) {
            leave_out_rows(run, rows);
            text_add_once(run->cut_files, receipt->file);
        }
    }
    return true;
}
