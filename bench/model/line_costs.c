#include "bench/model/line_costs.h"

#include "bench/model/classify/groups.h"

/* The kernel tells its own time from the program's by ticks of up to 4 ms, so less than this says too little.
 */
#define LEAST_SPLIT_NS (40 * MILLISECOND_NS)
/* System calls that add less than this to the work are left out, so that the shares are the same on any
 * machine. */
#define NOTABLE_SYSTEM_TIME 0.05
enum { PAGE_BYTES = 4096 };

typedef struct {
    double work, system_calls;
} Cost;

/* The sums over the runs on one size. */
typedef struct {
    int64_t n;
    int32_t runs;
    double cpu_ns, system_ns, pages;
} TimeSplit;

/* A search is nearly all of its program at the counted sizes already, so its shares stay as they are. */
Continuation continuation_to(const Profile *profile, const Complexity *whole, int64_t n) {
    const size_t top = profile->sizes->len - 1;
    Continuation found = {.growth = NAN};
    if (whole->kind == CLASS_POWER) {
        found = continuation_by_class(profile, whole, (double)n);
    } else if (whole->kind == CLASS_POLYNOMIAL) {
        found = continuation_by_total(profile, (double)n);
    }
    return found.growth > 1 ? found : (Continuation){.earlier = top, .top = top, .growth = 1};
}

/* The sum of the groups that have the line, or of all that have any if it is NO_LINE. */
static double sum_of(const GArray *groups, int32_t line, bool only_own, const Continuation *continuation) {
    double sum = 0;
    FOR_EACH (const Group, group, groups) {
        const bool has_line = line == NO_LINE ? group->line != NO_LINE : group->line == line;
        if (has_line && (!only_own || group->kind == GROUP_OWN)) {
            sum += continued_instructions(continuation, group);
        }
    }
    return sum;
}

static Cost cost_of_line(const Profile *profile, const Listing *listing, int32_t line,
                         const Continuation *continuation) {
    const GArray *groups = listing->basis == LISTING_TRACED ? profile->traced_lines : profile->groups;
    /* Where the cost of each line's calls is known, it stands for the called groups. */
    const bool knows_calls = profile->library_lines->len > 0;
    return (Cost){.work = sum_of(groups, line, knows_calls, continuation) +
                          sum_of(profile->library_lines, line, false, continuation),
                  .system_calls = sum_of(profile->system_calls, line, false, continuation)};
}

static void keep_if_largest(TimeSplit *largest, TimeSplit run) {
    if (isnan(run.cpu_ns) || isnan(run.system_ns) || run.n < largest->n) {
        return;
    }
    if (run.n > largest->n) {
        *largest = (TimeSplit){.n = run.n};
    }
    largest->runs++;
    largest->cpu_ns += run.cpu_ns;
    largest->system_ns += run.system_ns;
    largest->pages += run.pages;
}

/* It is of the largest input of the profile's family on which the solution ran to its end. */
static TimeSplit measured_split(const Run *run, const Profile *profile) {
    TimeSplit largest = {0};
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->solver, profile->solver) && text_equal(sample->board, profile->board)) {
            keep_if_largest(&largest, (TimeSplit){.n = sample->n,
                                                  .cpu_ns = sample->cpu_ns,
                                                  .system_ns = sample->system_ns,
                                                  .pages = (double)sample->memory_bytes / PAGE_BYTES});
        }
    }
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, profile->solver) && text_equal(check->board, profile->board)) {
            keep_if_largest(&largest, (TimeSplit){.n = check->n,
                                                  .cpu_ns = check->cpu_ns,
                                                  .system_ns = check->system_ns,
                                                  .pages = (double)check->memory_bytes / PAGE_BYTES});
        }
    }
    return largest;
}

/* How much of a line's work takes as long as one system call did on this machine, or 0 if no run tells. The
 * kernel also spends time on each page of memory that is first touched, so a page counts as a call that no
 * line made. */
static double price_of_system_call(const Run *run, const Profile *profile, const Complexity *whole,
                                   const Listing *listing) {
    if (profile->system_calls->len == 0) {
        return 0;
    }
    const TimeSplit split = measured_split(run, profile);
    const double user_ns = split.cpu_ns - split.system_ns;
    if (split.cpu_ns < LEAST_SPLIT_NS || user_ns <= 0 || split.n < listing->max_n) {
        return 0;
    }
    const Continuation continuation = continuation_to(profile, whole, split.n);
    const Cost of_run = cost_of_line(profile, listing, NO_LINE, &continuation);
    const double call_ns = split.system_ns / fmax(split.runs * of_run.system_calls + split.pages, 1);
    return call_ns * split.runs * of_run.work / user_ns;
}

bool grows_as_whole(const Complexity *of_line, const Complexity *whole) {
    /* The highest term can vanish on the curve, as N K does at K = N. A line must have it all the same. */
    const Factor highest = whole->terms.count > 0 ? terms_together(&whole->terms) : power_of(whole);
    return whole->line != NO_LINE && whole->kind == CLASS_POWER && of_line->kind == CLASS_POWER &&
           compare_factors(power_of(of_line), highest) == 0;
}

static Group sampled_work(const Profile *profile, int32_t line) {
    Group sum = {.kind = GROUP_CALLED, .line = line, .width = 1};
    FOR_EACH (const Group, group, profile->groups) {
        for (guint size = 0; group->line == line && size < profile->sizes->len; size++) {
            sum.executions[size] += group_instructions(group, size);
        }
    }
    return sum;
}

/* The listing's class of a line can miss what the line spends its time on: it is blurred by the digits that
 * the line prints, or is that of its bytecodes alone. */
static Complexity class_of_cost(const Profile *profile, const Listing *listing, const ListedLine *line) {
    if (is_costly_by_system_calls(line)) {
        return class_of_group(profile, group_of_line(profile->system_calls, line->number)).complexity;
    }
    if (listing->basis == LISTING_MIXED) {
        const Group work = sampled_work(profile, line->number);
        return class_of_group(profile, &work).complexity;
    }
    return line->complexity;
}

/* A recursion's calls stay to blame for an explosion, although its test for the base case costs more. */
static bool explains_class(const Profile *profile, const Complexity *of_line, const Complexity *whole) {
    if (class_is_explosive(whole)) {
        return profile->recursive_line == NO_LINE && class_is_explosive(of_line);
    }
    return grows_as_whole(of_line, whole);
}

static void name_costliest_line(const Profile *profile, Complexity *whole, Listing *listing) {
    ListedLine *costliest = NULL;
    FOR_EACH (ListedLine, line, listing->lines) {
        if (line->share > (costliest ? costliest->share : 0)) {
            costliest = line;
        }
    }
    if (!costliest) {
        return;
    }
    listing->costliest_line = costliest->number;
    const Complexity of_cost = class_of_cost(profile, listing, costliest);
    if (explains_class(profile, &costliest->complexity, whole)) {
        whole->line = costliest->number;
    } else if (explains_class(profile, &of_cost, whole)) {
        whole->line = costliest->number;
        /* One curve cannot tell in which of several sizes the line grows. */
        costliest->complexity = profile->sweeps->len == 0 ? of_cost : (Complexity){.kind = CLASS_UNKNOWN};
    }
}

/* Without samples, all of the interpreter's instructions are charged to one line. */
static bool was_sampled(const Profile *profile) {
    int32_t charged_line = NO_LINE;
    FOR_EACH (const Group, group, profile->groups) {
        if (charged_line != NO_LINE && group->line != NO_LINE && group->line != charged_line) {
            return true;
        }
        charged_line = MAX(charged_line, group->line);
    }
    return false;
}

void add_line_costs(const Run *run, const Profile *profile, Complexity *whole, Listing *listing) {
    if (!listing->lines) {
        return;
    }
    /* Samples see the work inside built-ins and packages, which can be most of a line's time. */
    if (listing->basis == LISTING_TRACED && was_sampled(profile)) {
        listing->basis = LISTING_MIXED;
    }
    const int64_t largest_n = main_judge(&run->problem)->max_n;
    const Continuation as_counted = continuation_to(profile, whole, listing->max_n);
    const Continuation at_largest = continuation_to(profile, whole, largest_n);
    listing->n = at_largest.growth > 1 ? largest_n : listing->max_n;
    const Cost of_all = cost_of_line(profile, listing, NO_LINE, &at_largest);
    const double measured_price = price_of_system_call(run, profile, whole, listing);
    listing->weighs_system_calls = measured_price * of_all.system_calls > NOTABLE_SYSTEM_TIME * of_all.work;
    const double price = listing->weighs_system_calls ? measured_price : 0;
    const double total = fmax(of_all.work + price * of_all.system_calls, 1);
    FOR_EACH (ListedLine, line, listing->lines) {
        const Cost counted = cost_of_line(profile, listing, line->number, &as_counted);
        const Cost largest = cost_of_line(profile, listing, line->number, &at_largest);
        const Group *runs = group_of_line(profile->line_runs, line->number);
        line->work = counted.work;
        line->system_calls = counted.system_calls;
        line->runs = runs ? runs->executions[as_counted.top] : NAN;
        line->largest_system_calls = largest.system_calls;
        line->system_share = price * largest.system_calls / total;
        line->share = largest.work / total + line->system_share;
    }
    name_costliest_line(profile, whole, listing);
}
