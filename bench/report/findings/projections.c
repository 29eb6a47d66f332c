#include "bench/report/findings/projections.h"

#include "bench/report/findings/cited.h"

/* The table shows about this many sizes of each result, the last among them. projections.csv has them all. */
enum { TABLE_SIZES = 4 };

static Value nodes_or_unknown(const Projection *row) {
    return COUNT(text_equal(row->basis, WORK_NAMES[WORK_IS_NODES]) ? row->work : UNKNOWN_COUNT);
}

static Value time_of(const Projection *row) {
    return RANGE(FORM_TIME,
                 ((Estimate){.value = row->projected_ns, .low = row->low_ns, .high = row->high_ns}));
}

static Value memory_of(const Projection *row) {
    return RANGE(FORM_BYTES,
                 ((Estimate){.value = row->projected_bytes, .low = row->low_bytes, .high = row->high_bytes}));
}

static bool is_of(const Projection *row, Text solver, Text board) {
    return text_equal(row->solver, solver) && text_equal(row->board, board);
}

/* A solution gets one sentence: about the family on which it is projected to take longest. */
static bool is_most_telling(const Analysis *analysis, const Projection *own) {
    FOR_EACH (const Projection, row, analysis->projections) {
        if (text_equal(row->solver, own->solver) && row->n == own->n &&
            row->projected_ns > own->projected_ns) {
            return false;
        }
    }
    return true;
}

/* A check that exceeded the limit on that very input is a measurement, so the report tells of that instead.
 */
static bool was_checked(const Run *run, const Projection *row) {
    const Check *check = verdict_of(run, row->solver, main_judge(&run->problem)).deciding;
    return check && check->status == STATUS_TIMEOUT && text_equal(check->board, row->board) &&
           check->n == row->n;
}

void find_projection(Findings *findings, const FamilyResult *result) {
    const Run *run = findings->analysis->run;
    const Projector *projector = &result->time_projector;
    const Estimate node_ns = projector->work.kind == WORK_IS_NODES ? projector->unit_cost : NO_ESTIMATE;
    CLAIM(findings, .kind = CLAIM_NODE_TIME, .about = result, .scope = SCOPE_MACHINE,
          .value = cited(FORM_NUMBER, node_ns));
    FOR_EACH (const Projection, row, findings->analysis->projections) {
        if (!is_of(row, result->solution->name, result->board) ||
            row->n != largest_projected_n(&run->problem)) {
            continue;
        }
        if (is_most_telling(findings->analysis, row) && !result->fault.fails_main_judge &&
            !was_checked(run, row)) {
            FIND_ABOUT(findings, "projection", result, {"n", SIZE(row->n)}, {"time", time_of(row)},
                       {"memory", memory_of(row)}, {"nodes", nodes_or_unknown(row)});
        }
        CLAIM(findings, .kind = CLAIM_PROJECTED_TIME, .about = result, .scope = SCOPE_MACHINE,
              .value = time_of(row));
        CLAIM(findings, .kind = CLAIM_PROJECTED_MEMORY, .about = result, .scope = SCOPE_MACHINE,
              .value = memory_of(row));
    }
}

void find_projected_sizes(Findings *findings) {
    const GArray *rows = findings->analysis->projections;
    for (guint first = 0, end = 0; first < rows->len; first = end) {
        end = first + 1;
        const Projection *own = &AT(Projection, rows, first);
        while (end < rows->len && is_of(&AT(Projection, rows, end), own->solver, own->board)) {
            end++;
        }
        const guint step = (end - first + TABLE_SIZES - 1) / TABLE_SIZES;
        for (guint i = first + (end - first - 1) % step; i < end; i += step) {
            const Projection *row = &AT(Projection, rows, i);
            FIND(findings, "projected", {"solver", NAME(row->solver)}, {"board", BOARD(row->board)},
                 {"n", SIZE(row->n)}, {"nodes", nodes_or_unknown(row)}, {"time", time_of(row)},
                 {"memory", memory_of(row)});
        }
    }
}
