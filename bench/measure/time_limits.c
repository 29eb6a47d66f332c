#include "bench/measure/time_limits.h"

/* The size before a long search was within the limit. A study asks for long searches only where one step of N
 * makes a search well under this many times as large, which leaves room for noise. */
#define LONG_SEARCH_FACTOR 5

bool may_be_long_search(const Run *run, const Study *study, Work work, Text family, int64_t n) {
    return work == WORK_NODES && n <= study->long_search_n && !family_is_random(&run->problem, family);
}

double pilot_time_limit(const Run *run, const Study *study, Work work, int64_t n, bool is_long_search) {
    if (is_long_search) {
        return LONG_SEARCH_FACTOR * study->time_limit_ns;
    }
    const bool is_beyond_main_judge = n > main_judge(&run->problem)->max_n;
    if (work == WORK_NODES && is_beyond_main_judge && study->search_limit_ns > 0) {
        return study->search_limit_ns;
    }
    return study->time_limit_ns;
}
