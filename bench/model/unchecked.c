#include "bench/model/unchecked.h"

int64_t first_unchecked_n(const Run *run, Text family) {
    int64_t smallest = INT64_MAX;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->board, family) && check->status == STATUS_OK && !check->expected) {
            smallest = MIN(smallest, check->n);
        }
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->board, family) && sample->status == STATUS_OK && !sample->paths) {
            smallest = MIN(smallest, sample->n);
        }
    }
    return smallest == INT64_MAX ? 0 : smallest;
}

const Check *first_dispute(const Run *run, Text solver) {
    const Check *first = NULL;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && check->cause.code == CAUSE_DISPUTED &&
            (!first || check->n < first->n)) {
            first = check;
        }
    }
    return first;
}

Coverage coverage_of(const Run *run, Text solver, const Judge *judge) {
    Coverage coverage = {0};
    int64_t unchecked_n = INT64_MAX;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && text_equal(check->judge, judge->name)) {
            coverage.inputs += MAX(check->trials, 1);
            unchecked_n = check->expected ? unchecked_n : MIN(unchecked_n, check->n);
        }
    }
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && text_equal(check->judge, judge->name) &&
            check->n < unchecked_n) {
            coverage.checked_n = MAX(coverage.checked_n, check->n);
        }
    }
    return coverage;
}
