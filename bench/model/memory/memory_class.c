#include "bench/model/memory/memory_class.h"

#include "bench/model/memory/holdings.h"

/* A holder that does not grow and has less than this is a stream's buffer, or the like. */
enum { LEAST_NOTABLE_BYTES = 32 * 1024 };
/* A holder's trend is taken over this many steps between sizes. */
enum { TREND_STEPS = 3 };

/* The process takes more than its holders, since a container has its old and its new block at once, and a
 * short row takes a whole page. It can take less, since a table may be half empty. */
#define MOST_OVERHEAD 2.5
#define LEAST_OVERHEAD 0.4
/* Each place of 8 bytes in a list of CPython can come to have a number of 32, if numbers are less than this
 * share so far. */
enum { MOST_WITH_NUMBERS = 6 };
#define FEW_NUMBERS 0.1

/* From the largest input of the curve to the problem's. */
typedef struct {
    Sizes from, to;
    double most_growth; /* No holder grows by more. It is infinite unless the class is a power. */
} Stride;

/* What one holder has at the largest input. */
typedef struct {
    double least, likely, most;
    bool is_notable;
} Holding;

static double terms_at(const Terms *terms, const Sizes *sizes) {
    double sum = 0;
    FOR_EACH_OF (const Product, term, terms->products, terms->count) {
        double product = 1;
        for (size_t i = 0; i < sizes->count; i++) {
            product *= factor_at(term->of[i], fmax((double)sizes->of[i], 2));
        }
        sum += product;
    }
    return sum;
}

static double growth_by(const Terms *terms, const Stride *stride) {
    return terms->count > 0 ? terms_at(terms, &stride->to) / terms_at(terms, &stride->from) : 1;
}

static Stride stride_to(const Holdings *holdings, const Complexity *whole, int64_t largest_n) {
    const SweepPlan *plan = &holdings->curve->plan;
    Stride stride = {.from = plan->held, .to = plan->held};
    stride.from.of[plan->swept] = MAX(whole->max_n, 1);
    const double scale = (double)largest_n / (double)stride.from.of[plan->swept];
    for (size_t size = 0; size < holdings->names->count; size++) {
        stride.to.of[size] = (int64_t)fmin(scale * (double)MAX(stride.from.of[size], 1),
                                           (double)holdings->names->of[size].max);
    }
    stride.to.of[plan->swept] = largest_n;
    const Terms terms = whole->terms.size_count > 0 ? whole->terms : terms_in_n(power_of(whole));
    stride.most_growth = whole->kind == CLASS_POWER ? growth_by(&terms, &stride) : INFINITY;
    return stride;
}

static double growth_by_trend(const Sweep *curve, const Group *group, const Stride *stride) {
    const ProfileSize *sizes = ITEMS(const ProfileSize, curve->counts.sizes);
    const size_t top = curve->counts.sizes->len - 1;
    const size_t from = top - MIN(top, TREND_STEPS);
    const double exponent = log(fmax(group->executions[top], 1) / fmax(group->executions[from], 1)) /
                            log((double)sizes[top].n / (double)sizes[from].n);
    const size_t main = curve->plan.swept;
    return fmin(pow((double)stride->to.of[main] / (double)stride->from.of[main], fmax(exponent, 0)),
                stride->most_growth);
}

/* A holder without terms of its own, such as a line's numbers, probably goes on as over its last sizes. */
static Holding project_holder(const Holdings *holdings, guint holder, const Complexity *whole,
                              const Stride *stride) {
    const Profile *curve = &holdings->curve->counts;
    const Group *group = &AT(Group, curve->groups, holder);
    const double top = group->executions[curve->sizes->len - 1];
    const double gain = fmax(top - group->executions[0], 0);
    Terms terms = {0};
    Holding holding = {0};
    if (whole->kind == CLASS_POWER && group->kind != GROUP_NUMBERS &&
        terms_of_holder(holdings, holder, &terms)) {
        holding.least = holding.likely = holding.most = top + gain * (growth_by(&terms, stride) - 1);
    } else {
        holding.least = stride->most_growth < 1 ? 0 : top;
        holding.likely = top + gain * (growth_by_trend(holdings->curve, group, stride) - 1);
        holding.most = top + gain * (stride->most_growth - 1);
    }
    const Complexity *on_curve = &AT(ClassedGroup, holdings->on_curve.groups, holder).found.complexity;
    holding.is_notable = holding.likely >= LEAST_NOTABLE_BYTES || !class_is_constant(on_curve);
    return holding;
}

/* `notable_bytes` has an amount for each group. What no line holds, such as a local array, counts as one. */
static void name_line(const GArray *groups, const double *notable_bytes, MemoryUse *use) {
    double most = 0;
    double total = 0;
    for (guint i = 0; i < groups->len; i++) {
        const int32_t line = AT(Group, groups, i).line;
        double of_line = 0;
        for (guint other = 0; other < groups->len; other++) {
            of_line += AT(Group, groups, other).line == line ? notable_bytes[other] : 0;
        }
        total += notable_bytes[i];
        if (of_line > most) {
            most = of_line;
            use->complexity.line = line;
        }
    }
    use->line_share = total > 0 ? most / total : 0;
}

static void project_holders(const Holdings *holdings, int64_t largest_n, MemoryUse *use) {
    const GArray *groups = holdings->curve->counts.groups;
    const Stride stride = stride_to(holdings, &use->complexity, largest_n);
    g_autofree double *notable_bytes = g_new0(double, groups->len);
    double least = 0;
    double most = 0;
    double of_numbers = 0;
    double numbers_at_top = 0;
    for (guint i = 0; i < groups->len; i++) {
        const Holding holding = project_holder(holdings, i, &use->complexity, &stride);
        notable_bytes[i] = holding.is_notable ? holding.likely : 0;
        use->likely_bytes += holding.likely;
        /* The holders need not have their peaks at once. */
        least = fmax(least, holding.least);
        most += holding.most;
        if (AT(Group, groups, i).kind == GROUP_NUMBERS) {
            of_numbers += holding.most;
            numbers_at_top += AT(Group, groups, i).executions[holdings->curve->counts.sizes->len - 1];
        }
    }
    name_line(groups, notable_bytes, use);
    if (use->complexity.kind == CLASS_POWER) {
        use->least_bytes = LEAST_OVERHEAD * least;
        const double of_others = most - of_numbers;
        const bool numbers_may_come =
            of_numbers > 0 &&
            numbers_at_top < FEW_NUMBERS * LAST(ProfileSize, holdings->curve->counts.sizes).total;
        use->most_bytes = fmax(MOST_OVERHEAD * most, numbers_may_come ? MOST_WITH_NUMBERS * of_others : 0);
    }
}

MemoryUse classify_memory(const Profile *profile, const NamedSizes *sizes, int64_t largest_n) {
    MemoryUse use = NO_MEMORY_USE;
    g_auto(Holdings) holdings = holdings_of(profile, sizes);
    if (!holdings.curve) {
        return use;
    }
    const GArray *replayed = holdings.curve->counts.sizes;
    use.is_recorded = true;
    use.complexity = class_of_holdings(&holdings);
    use.complexity.board = profile->board;
    use.complexity.min_n = AT(ProfileSize, replayed, 0).n;
    use.complexity.max_n = LAST(ProfileSize, replayed).n;
    project_holders(&holdings, largest_n, &use);
    return use;
}
