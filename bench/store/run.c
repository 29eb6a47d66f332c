#include "bench/store/run.h"

#include "bench/base/units.h"

#define OPTIONAL .optional = true
#define TIME FIELD_REAL, .max = 1e18
#define INPUT_SIZES .min = 1, .max = INT32_MAX
#define ROUNDS .min = 1, .max = MAX_ROUNDS

static const Field PROBLEM_FIELDS[] = {
    FIELD(ProblemFacts, kind, FIELD_TEXT),
    FIELD(ProblemFacts, name, FIELD_TEXT),
    FIELD(ProblemFacts, title, FIELD_TEXT),
    FIELD(ProblemFacts, reference, FIELD_TEXT, OPTIONAL),
    FIELD(ProblemFacts, description, FIELD_TEXT, OPTIONAL),
    FIELD(ProblemFacts, min_n, FIELD_INT, INPUT_SIZES),
    FIELD(ProblemFacts, max_n, FIELD_INT, INPUT_SIZES),
    FIELD(ProblemFacts, input_degree, FIELD_INT, .max = 8, OPTIONAL),
};
const Schema PROBLEM_SCHEMA = SCHEMA(ProblemFacts, PROBLEM_FIELDS);

static const Field NAMED_SIZE_FIELDS[] = {
    FIELD(NamedSize, name, FIELD_TEXT),
    FIELD(NamedSize, min, FIELD_INT64),
    FIELD(NamedSize, max, FIELD_INT64, .min = 1),
    FIELD(NamedSize, is_within_main, FIELD_FLAG, OPTIONAL),
};
const Schema NAMED_SIZE_SCHEMA = SCHEMA(NamedSize, NAMED_SIZE_FIELDS);

static const Field JUDGE_FIELDS[] = {
    FIELD(Judge, name, FIELD_TEXT),
    FIELD(Judge, max_n, FIELD_INT, INPUT_SIZES),
    FIELD(Judge, max_answer, FIELD_INT64, OPTIONAL),
    FIELD(Judge, time_limit_ns, TIME, .min = 1),
    FIELD(Judge, memory_limit_bytes, FIELD_INT64),
    FIELD(Judge, hardest_family, FIELD_TEXT, OPTIONAL),
    FIELD(Judge, hardest_nodes, FIELD_INT64, OPTIONAL),
};
const Schema JUDGE_SCHEMA = SCHEMA(Judge, JUDGE_FIELDS);

static const Field INPUT_FAMILY_FIELDS[] = {
    FIELD(InputFamily, name, FIELD_TEXT),
    FIELD(InputFamily, random, FIELD_FLAG),
    FIELD(InputFamily, limit_factor, FIELD_REAL, OPTIONAL, .min = 1, .max = 1e18),
    FIELD(InputFamily, generator, FIELD_TEXT, OPTIONAL),
    FIELD(InputFamily, sha256, FIELD_TEXT, OPTIONAL),
    FIELD(InputFamily, primes_of, FIELD_TEXT, OPTIONAL),
    FIELD(InputFamily, corner_of, FIELD_TEXT, OPTIONAL),
};
const Schema INPUT_FAMILY_SCHEMA = SCHEMA(InputFamily, INPUT_FAMILY_FIELDS);

static const Field START_FIELDS[] = {
    FIELD(Start, time, FIELD_TEXT),
    FIELD(Start, command_line, FIELD_TEXTS),
    FIELD(Start, load, FIELD_REAL, OPTIONAL, .max = 1e9),
    FIELD(Start, cpu, FIELD_INT, .max = 65535),
    FIELD(Start, lang, FIELD_TEXT, OPTIONAL),
    FIELD(Start, valgrind, FIELD_TEXT, OPTIONAL),
    FIELD(Start, left_out, FIELD_TEXTS, OPTIONAL),
};
const Schema START_SCHEMA = SCHEMA(Start, START_FIELDS);

static const Field SETTINGS_FIELDS[] = {
    FIELD(Settings, preset, FIELD_TEXT),
    FIELD(Settings, baseline, FIELD_TEXT, OPTIONAL),
    FIELD(Settings, seed, FIELD_INT64),
    FIELD(Settings, rounds, FIELD_INT, ROUNDS),
    FIELD(Settings, warmup_ns, TIME),
    FIELD(Settings, min_time_ns, TIME, .min = 1),
    FIELD(Settings, memory_limit_bytes, FIELD_INT64),
    FIELD(Settings, counts, FIELD_FLAG),
};
const Schema SETTINGS_SCHEMA = SCHEMA(Settings, SETTINGS_FIELDS);

static const Field BUILD_FIELDS[] = {
    FIELD(Build, version, FIELD_TEXT),
    FIELD(Build, commit, FIELD_TEXT),
    FIELD(Build, compiler, FIELD_TEXT),
    FIELD(Build, build_type, FIELD_TEXT),
    FIELD(Build, flags, FIELD_TEXT, OPTIONAL),
    FIELD(Build, google_benchmark, FIELD_TEXT),
    FIELD(Build, gmp, FIELD_TEXT),
    FIELD(Build, glib, FIELD_TEXT),
    FIELD(Build, jansson, FIELD_TEXT),
    FIELD(Build, sha256, FIELD_TEXT, OPTIONAL),
};
const Schema BUILD_SCHEMA = SCHEMA(Build, BUILD_FIELDS);

static const Field MACHINE_FIELDS[] = {
    FIELD(Machine, cpu, FIELD_TEXT),
    FIELD(Machine, cores, FIELD_INT, .min = 1, .max = 65536),
    FIELD(Machine, l1_bytes, FIELD_INT64, OPTIONAL),
    FIELD(Machine, l2_bytes, FIELD_INT64, OPTIONAL),
    FIELD(Machine, l3_bytes, FIELD_INT64, OPTIONAL),
    FIELD(Machine, memory_bytes, FIELD_INT64),
    FIELD(Machine, os, FIELD_TEXT),
    FIELD(Machine, kernel, FIELD_TEXT),
    FIELD(Machine, governor, FIELD_TEXT, OPTIONAL),
    FIELD(Machine, id, FIELD_TEXT, OPTIONAL),
};
const Schema MACHINE_SCHEMA = SCHEMA(Machine, MACHINE_FIELDS);

static const Field SOLUTION_FIELDS[] = {
    FIELD(Solution, name, FIELD_TEXT),
    FIELD(Solution, kind, FIELD_CHOICE, .choices = KIND_NAMES),
    FIELD(Solution, style, FIELD_INT, .max = 1000),
    FIELD(Solution, summary, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, variant, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, code_sha256, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, file, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, in_problem, FIELD_FLAG),
    FIELD(Solution, command, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, language, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, dialect, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, example, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, reference, FIELD_FLAG),
    FIELD(Solution, main_class, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, flags, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, toolchain, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, sha256, FIELD_TEXT, OPTIONAL),
    FIELD(Solution, hashed_files, FIELD_TEXTS, OPTIONAL),
};
const Schema SOLUTION_SCHEMA = SCHEMA(Solution, SOLUTION_FIELDS);

static const Field STUDY_FIELDS[] = {
    FIELD(Study, name, FIELD_TEXT),
    FIELD(Study, solvers, FIELD_TEXTS),
    FIELD(Study, boards, FIELD_TEXTS),
    FIELD(Study, sizes, FIELD_NUMBERS, INPUT_SIZES),
    FIELD(Study, rounds, FIELD_INT, ROUNDS),
    FIELD(Study, time_limit_ns, TIME, .min = 1),
    FIELD(Study, budget_ns, TIME, OPTIONAL),
    FIELD(Study, search_limit_ns, TIME, OPTIONAL),
    FIELD(Study, adds_sizes, FIELD_FLAG),
    FIELD(Study, long_search_n, FIELD_INT, OPTIONAL, .max = INT32_MAX),
};
const Schema STUDY_SCHEMA = SCHEMA(Study, STUDY_FIELDS);

static const Field CUSTOM_BOARD_FIELDS[] = {
    FIELD(CustomBoard, name, FIELD_TEXT),
    FIELD(CustomBoard, n, FIELD_INT, INPUT_SIZES),
    FIELD(CustomBoard, sha256, FIELD_TEXT),
};
const Schema CUSTOM_BOARD_SCHEMA = SCHEMA(CustomBoard, CUSTOM_BOARD_FIELDS);

static const Field PLAN_POINT_FIELDS[] = {
    FIELD(PlanPoint, solver, FIELD_TEXT),
    FIELD(PlanPoint, board, FIELD_TEXT),
    FIELD(PlanPoint, n, FIELD_INT64, .min = 1),
    FIELD(PlanPoint, rounds, FIELD_NUMBERS, ROUNDS),
    FIELD(PlanPoint, time_limit_ns, TIME, .min = 1),
    FIELD(PlanPoint, sample_ns, TIME),
    FIELD(PlanPoint, warm_bytes, FIELD_INT64, OPTIONAL),
    FIELD(PlanPoint, node_ns, TIME, OPTIONAL),
    FIELD(PlanPoint, level_node_bytes, FIELD_REAL, OPTIONAL, .max = 1e18),
    FIELD(PlanPoint, outcome, FIELD_CHOICE, .choices = STATUS_NAMES),
    CAUSE_FIELD(PlanPoint, "note", CAUSE_COLUMN_NOTE),
    CAUSE_FIELD(PlanPoint, "cause", CAUSE_COLUMN_DATA),
};
const Schema PLAN_POINT_SCHEMA = SCHEMA(PlanPoint, PLAN_POINT_FIELDS);

static const Field RECEIPT_FIELDS[] = {
    FIELD(Receipt, file, FIELD_TEXT),
    FIELD(Receipt, rows, FIELD_INT64, OPTIONAL),
    FIELD(Receipt, round_times, FIELD_INT64, OPTIONAL),
};
const Schema RECEIPT_SCHEMA = SCHEMA(Receipt, RECEIPT_FIELDS);

Run run_new(const ProblemFacts *problem) {
    return (Run){.problem = *problem,
                 .solutions = ARRAY_OF(Solution),
                 .studies = ARRAY_OF(Study),
                 .custom_boards = ARRAY_OF(CustomBoard),
                 .plan = ARRAY_OF(PlanPoint),
                 .samples = ARRAY_OF(Sample),
                 .board_facts = ARRAY_OF(BoardFacts),
                 .checks = ARRAY_OF(Check),
                 .counts = ARRAY_OF(CountRow),
                 .visits = ARRAY_OF(Visit),
                 .overflows = ARRAY_OF(Overflow),
                 .profiles = profiles_new(),
                 .sources = ARRAY_OF(Source),
                 .receipts = ARRAY_OF(Receipt),
                 .cut_files = ARRAY_OF(Text)};
}

static void free_records(const Schema *schema, GArray *records) {
    for (guint i = 0; i < records->len; i++) {
        record_clear(schema, records->data + i * schema->record_bytes);
    }
    g_array_unref(records);
}

void run_clear(Run *run) {
    if (!run->solutions) {
        return;
    }
    record_clear(&START_SCHEMA, &run->start);
    free_records(&SOLUTION_SCHEMA, run->solutions);
    free_records(&STUDY_SCHEMA, run->studies);
    free_records(&PLAN_POINT_SCHEMA, run->plan);
    GArray *const tables[] = {run->custom_boards, run->samples,  run->board_facts, run->checks,
                              run->counts,        run->visits,   run->overflows,   run->profiles,
                              run->sources,       run->receipts, run->cut_files};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_array_unref(tables[i]);
    }
}

void run_leave_out(Run *run, Text name) {
    if (!run->start.left_out) {
        run->start.left_out = ARRAY_OF(Text);
    }
    PUSH(Text, run->start.left_out, name);
}

const Solution *run_solution(const Run *run, Text name) {
    FOR_EACH (const Solution, solution, run->solutions) {
        if (text_equal(solution->name, name)) {
            return solution;
        }
    }
    return NULL;
}

const CustomBoard *run_custom_board(const Run *run, Text name) {
    FOR_EACH (const CustomBoard, board, run->custom_boards) {
        if (text_equal(board->name, name)) {
            return board;
        }
    }
    return NULL;
}

const PlanPoint *run_plan_point(const Run *run, Text solver, Text board, int64_t n) {
    FOR_EACH (const PlanPoint, point, run->plan) {
        if (point->n == n && text_equal(point->solver, solver) && text_equal(point->board, board)) {
            return point;
        }
    }
    return NULL;
}

const BoardFacts *run_board_facts(const Run *run, Text board, int64_t n) {
    FOR_EACH (const BoardFacts, facts, run->board_facts) {
        if (text_equal(facts->board, board) && facts->n == n) {
            return facts;
        }
    }
    return NULL;
}

GArray *run_boards(const Run *run) {
    GArray *boards = ARRAY_OF(Text);
    FOR_EACH (const Study, study, run->studies) {
        FOR_EACH (const Text, board, study->boards) {
            text_add_once(boards, *board);
        }
    }
    FOR_EACH (const CountRow, row, run->counts) {
        text_add_once(boards, row->board);
    }
    FOR_EACH (const Profile, profile, run->profiles) {
        text_add_once(boards, profile->board);
    }
    /* `explain` also times the families that no study has. */
    FOR_EACH_OF (const InputFamily, family, run->problem.families, run->problem.family_count) {
        FOR_EACH (const Sample, sample, run->samples) {
            if (family->corner_of && text_equal(sample->board, family->name)) {
                text_add_once(boards, family->name);
            }
        }
    }
    return boards;
}

GArray *study_sizes(const Run *run, const Study *study, Text board) {
    const CustomBoard *custom = run_custom_board(run, board);
    if (custom) {
        return PUSH(int32_t, ARRAY_OF(int32_t), custom->n);
    }
    return g_array_copy(study->sizes);
}

guint sample_place_hash(const void *sample) {
    const Sample *place = sample;
    const guint names = text_hash(place->solver) * 31 + text_hash(place->board);
    return (names * 8209 + (guint)place->n) * 1009 + (guint)place->round;
}

gboolean sample_place_equal(const void *a, const void *b) {
    const Sample *one = a;
    const Sample *other = b;
    return samples_share_point(one, other) && one->round == other->round;
}

GHashTable *sample_set_of(const GArray *samples) {
    GHashTable *set = g_hash_table_new(sample_place_hash, sample_place_equal);
    FOR_EACH (Sample, sample, samples) {
        g_hash_table_add(set, sample);
    }
    return set;
}

bool run_check_size(const Run *run, int64_t n, GError **error) {
    const ProblemFacts *problem = &run->problem;
    if (n < problem->min_n || n > problem->max_n) {
        return FAIL_INPUT(error, "n is '%" G_GINT64_FORMAT "', not a whole number from %d to %d", n,
                          problem->min_n, problem->max_n);
    }
    return true;
}

int64_t run_planned_samples(const Run *run) {
    int64_t planned = 0;
    FOR_EACH (const PlanPoint, point, run->plan) {
        planned += point->rounds->len;
    }
    return planned;
}

int64_t run_missing_samples(const Run *run) {
    g_autoptr(GHashTable) taken = sample_set_of(run->samples);
    int64_t missing = 0;
    FOR_EACH (const PlanPoint, point, run->plan) {
        FOR_EACH (const int32_t, round, point->rounds) {
            const Sample place = sample_at(point->solver, point->board, point->n, *round);
            if (!g_hash_table_contains(taken, &place)) {
                missing++;
            }
        }
    }
    return missing;
}

bool run_is_partial(const Run *run) {
    return run->plan->len == 0 || run->cut_files->len > 0 || run_missing_samples(run) > 0;
}
