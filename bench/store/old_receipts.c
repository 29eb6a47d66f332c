#include "bench/store/old_receipts.h"

#include "bench/store/output.h"
#include "bench/store/receipt.h"

/* These tables had the same size in every run that has them. */
enum { VISIT_ROWS = 3 * 16 * 16, OVERFLOW_ROWS = 5 };

typedef struct {
    int64_t rows;
    bool failed, reached_largest;
} Checked;

static Checked checks_of(const Run *run, const Solution *solution, const Judge *judge) {
    Checked checked = {0};
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solution->name) && text_equal(check->judge, judge->name)) {
            checked.rows++;
            checked.failed = checked.failed || check->status != STATUS_OK;
            checked.reached_largest = checked.reached_largest || check->n == judge->max_n;
        }
    }
    return checked;
}

/* Every solution that did not fail was given the same inputs, up to the judge's largest size. */
static bool lacks_checks(const Run *run) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        int64_t rows_of_a_pass = 0;
        FOR_EACH (const Solution, solution, run->solutions) {
            const Checked checked = checks_of(run, solution, judge);
            const bool is_still_to_come = checked.rows == 0 && run->plan->len == 0;
            if (checked.failed || is_still_to_come) {
                continue;
            }
            if (!checked.reached_largest || (rows_of_a_pass > 0 && checked.rows != rows_of_a_pass)) {
                return true;
            }
            rows_of_a_pass = checked.rows;
        }
    }
    return false;
}

/* Only 17070 knew the nodes of its inputs, and it surveyed the boards of every planned point. */
static bool lacks_boards(const Run *run) {
    FOR_EACH (const PlanPoint, point, run->plan) {
        if (main_judge(&run->problem)->hardest_family && !run_board_facts(run, point->board, point->n)) {
            return true;
        }
    }
    return false;
}

static bool has_count(const Run *run, const Profile *profile, int64_t n) {
    FOR_EACH (const CountRow, row, run->counts) {
        if (text_equal(row->solver, profile->solver) && text_equal(row->board, profile->board) &&
            row->n == n) {
            return true;
        }
    }
    return false;
}

static bool lacks_counts(const Run *run) {
    FOR_EACH (const Profile, profile, run->profiles) {
        FOR_EACH (const ProfileSize, size, profile->sizes) {
            if (profile->unit == UNIT_INSTRUCTIONS && !has_count(run, profile, size->n)) {
                return true;
            }
        }
    }
    return false;
}

/* Versions 1.0 and 1.1 wrote none. From then on, all counts had theirs before the plan was made. */
static bool lacks_profiles(const Run *run) {
    if (run->plan->len == 0 || g_regex_match_simple("^1\\.[01]\\.", run->build.version, 0, 0)) {
        return false;
    }
    FOR_EACH (const CountRow, row, run->counts) {
        if (!profile_of(run->profiles, row->solver, row->board)) {
            return true;
        }
    }
    return false;
}

/* One time in a hundred is round by chance. This leaves a wide margin, but it is never all of them. */
static int64_t most_round_by_chance(int64_t times) {
    enum { MARGIN = 6, ONE_IN = 25 };
    return MIN(MARGIN + times / ONE_IN, MAX(times - 1, 0));
}

static bool is_as_written(const char *folder, const char *file) {
    return output_is_unchanged((Output){.kind = OUTPUT_IN_FOLDER, .folder = folder, .path = file});
}

/* If the checks have round times just as they were written, then the machine's clock was coarse. */
static bool had_coarse_clock(const char *folder, const Run *run) {
    const char *file = RAW_TABLES[RAW_CHECKS].file;
    return receipt_of(run, file).round_times > most_round_by_chance(times_in(run, file)) &&
           is_as_written(folder, file);
}

void estimate_old_receipts(const char *folder, Run *run) {
    const struct {
        const char *file;
        bool lacks_rows;
    } tables[] = {
        {SAMPLES_FILE, false},
        {RAW_TABLES[RAW_BOARDS].file, lacks_boards(run)},
        {RAW_TABLES[RAW_CHECKS].file, lacks_checks(run)},
        {RAW_TABLES[RAW_VISITS].file, run->visits->len % VISIT_ROWS != 0},
        {RAW_TABLES[RAW_OVERFLOWS].file, run->overflows->len % OVERFLOW_ROWS != 0},
        {RAW_TABLES[RAW_COUNTS].file, lacks_counts(run)},
        {PROFILES_FILE, lacks_profiles(run)},
    };
    const bool is_coarse = had_coarse_clock(folder, run);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        Receipt receipt = receipt_of(run, tables[i].file);
        if (tables[i].lacks_rows && !is_as_written(folder, receipt.file)) {
            receipt.rows++;
        }
        receipt.round_times = is_coarse ? UNKNOWN_COUNT : most_round_by_chance(times_in(run, receipt.file));
        PUSH(Receipt, run->receipts, receipt);
    }
}
