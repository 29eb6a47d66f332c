#include "bench/problem/facts.h"

#include <math.h>
#include <string.h>

void set_time_limits(ProblemFacts *facts, double time_limit_ns) {
    const double factor = time_limit_ns / main_judge(facts)->time_limit_ns;
    for (size_t i = 0; i < facts->judge_count; i++) {
        facts->judges[i].time_limit_ns = round(facts->judges[i].time_limit_ns * factor);
    }
}

void set_memory_limits(ProblemFacts *facts, int64_t memory_limit_bytes) {
    for (size_t i = 0; i < facts->judge_count; i++) {
        facts->judges[i].memory_limit_bytes = memory_limit_bytes;
    }
}

bool judge_allows(const Judge *judge, int32_t n, uint64_t answer) {
    const bool answer_allowed = judge->max_answer < 0 || answer <= (uint64_t)judge->max_answer;
    return n <= judge->max_n && answer_allowed;
}

int32_t largest_judged_n(const ProblemFacts *facts) {
    int32_t largest = 0;
    FOR_EACH_JUDGE (judge, facts) {
        largest = MAX(largest, judge->max_n);
    }
    return largest;
}

bool is_beyond_judges(const ProblemFacts *facts, int64_t n) {
    return n > largest_judged_n(facts);
}

int32_t largest_projected_n(const ProblemFacts *facts) {
    return largest_judged_n(facts);
}

const InputFamily *family_named(const ProblemFacts *facts, const char *name) {
    const size_t length = strcspn(name, ":");
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        if (strlen(family->name) == length && strncmp(family->name, name, length) == 0) {
            return family;
        }
    }
    return NULL;
}

bool family_is_random(const ProblemFacts *facts, const char *name) {
    const InputFamily *family = family_named(facts, name);
    return family && family->random;
}

bool ends_early(const ProblemFacts *facts, const InputFamily *family) {
    return family->corner.count > 0 && family->corner.of[main_size(&facts->sizes)] < facts->max_n;
}

int64_t size_within_family(const ProblemFacts *facts, const char *name, int64_t n) {
    const InputFamily *family = family_named(facts, name);
    return family && ends_early(facts, family) ? MIN(n, family->corner.of[main_size(&facts->sizes)]) : n;
}
