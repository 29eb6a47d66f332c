#include "bench/model/classes.h"

#include "bench/model/class_by_time.h"
#include "bench/model/classify/classify.h"
#include "bench/model/classify/range.h"
#include "bench/model/line_costs.h"
#include "bench/model/work.h"

/* No processor takes longer than this for an instruction, or less than this, over a whole program. */
#define SLOWEST_INSTRUCTION_NS 20.0
#define FASTEST_INSTRUCTION_NS 0.001
/* One family does about as much work as another up to this factor. */
#define SAME_WORK 1.1
/* A counted factor is that of the nodes if their logarithms agree within the first share, and is another if
 * they differ by more than the second. Between the two, a tree of a few thousand nodes cannot tell. */
#define SAME_RATE 0.05
#define OTHER_RATE 0.25

typedef struct {
    const FamilyEvidence *evidence;
    const Profile *profile;
    Complexity *complexity;
    bool random;
} Family;

Profile profile_of_totals(const Series *instructions) {
    Profile profile = profile_new(instructions->solution->name, instructions->board, UNIT_INSTRUCTIONS);
    Group everything = {.kind = GROUP_REST, .line = NO_LINE, .width = 1};
    FOR_EACH (const Point, point, instructions->points) {
        if (is_measured(point) && profile.sizes->len < PROFILE_MAX_SIZES) {
            everything.executions[profile.sizes->len] = point->value.value;
            PUSH(ProfileSize, profile.sizes,
                 {.n = point->n,
                  .inputs = 1,
                  .total = point->value.value,
                  .nodes = count_or_unknown(point->work)});
        }
    }
    PUSH(Group, profile.groups, everything);
    return profile;
}

/* Whether a check solved a larger input of the family far sooner than its class would allow. */
static bool outruns_its_class(const Run *run, const Family *family) {
    FOR_EACH (const Check, check, run->checks) {
        const bool passed_larger = text_equal(check->solver, family->profile->solver) &&
                                   text_equal(check->board, family->profile->board) &&
                                   check->status == STATUS_OK && check->n > family->complexity->max_n;
        if (passed_larger &&
            instructions_at(family->profile, family->complexity, (double)check->n) * FASTEST_INSTRUCTION_NS >
                check->cpu_ns) {
            return true;
        }
    }
    return false;
}

/* By what share the logarithm of the counted factor differs from that of the nodes, over the last two steps
 * that were counted. It is NaN unless both are known. */
static double distance_from_nodes(const Family *family) {
    const GArray *sizes = family->profile->sizes;
    if (family->random || sizes->len < 3 || !(family->complexity->factor > 1)) {
        return NAN;
    }
    const ProfileSize *top = &LAST(ProfileSize, sizes);
    const ProfileSize *earlier = top - 2;
    const double node_rate =
        log(count_or_nan(top->nodes) / count_or_nan(earlier->nodes)) / (double)(top->n - earlier->n);
    return fabs(log(family->complexity->factor) / node_rate - 1);
}

static Complexity class_on_family(const Run *run, const Family *family) {
    *family->complexity = classify(
        family->profile,
        (Inputs){.random = family->random, .degree = run->problem.input_degree, .sizes = run->problem.sizes});
    Complexity counted = *family->complexity;
    /* Where the problem itself ends so early, that is the first reason for any coarse class. */
    if (counted.kind < CLASS_POWER && counted.max_n == run->problem.max_n && counted.max_n < LONG_RANGE_N &&
        !has_several_sizes(&run->problem.sizes)) {
        counted.range_is_short = true;
    }
    if (class_is_explosive(&counted) && !family->random && outruns_its_class(run, family)) {
        return (Complexity){.board = counted.board,
                            .min_n = counted.min_n,
                            .max_n = counted.max_n,
                            .changes_after_n = counted.max_n,
                            .earlier_kind = counted.kind};
    }
    Complexity timed = class_by_time(run, family->evidence->times);
    if (counted.kind == CLASS_EXPONENTIAL &&
        (family->random ? timed.follows_nodes : distance_from_nodes(family) <= SAME_RATE)) {
        /* An interpreter is counted only on small trees, where reading the input hides the nodes in its
         * total. */
        counted.follows_nodes = true;
    }
    if (counted.kind != CLASS_UNKNOWN) {
        return counted;
    }
    timed.board = counted.board;
    if (counted.range_is_short && timed.kind == CLASS_POLYNOMIAL) {
        counted.kind = CLASS_POLYNOMIAL;
        counted.basis = timed.basis;
        return counted;
    }
    return timed.kind != CLASS_UNKNOWN ? timed : counted;
}

/* Whether, over the larger half of its sizes, one profile does a steady share of the other's work. */
static bool is_steady_share(const Profile *part, const Profile *whole) {
    const double SCATTER = 1.5;
    double least = INFINITY;
    double most = 0;
    int32_t compared = 0;
    for (size_t i = part->sizes->len / 2; i < part->sizes->len; i++) {
        for (size_t j = 0; j < whole->sizes->len; j++) {
            if (AT(ProfileSize, part->sizes, i).n == AT(ProfileSize, whole->sizes, j).n) {
                least = fmin(least, work_at(part, i) / work_at(whole, j));
                most = fmax(most, work_at(part, i) / work_at(whole, j));
                compared++;
            }
        }
    }
    return compared >= 3 && most <= SAME_WORK && most <= SCATTER * least;
}

/* Counts on random inputs can scatter too much for a degree. They can still confirm a fixed family's. */
static void borrow_degree(const Family *scattered, const GArray *families) {
    FOR_EACH (const Family, fixed, families) {
        const Complexity *known = fixed->complexity;
        if (!fixed->random && known->kind == CLASS_POWER &&
            is_steady_share(scattered->profile, fixed->profile)) {
            scattered->complexity->kind = CLASS_POWER;
            scattered->complexity->degree = known->degree;
            scattered->complexity->square_root = known->square_root;
            scattered->complexity->logarithm = known->logarithm;
            return;
        }
    }
}

/* The most instructions that the families with a degree account for at that size. */
static double explained_work(const GArray *families, int64_t n) {
    double most = 0;
    FOR_EACH (const Family, family, families) {
        if (family->complexity->kind == CLASS_POWER) {
            most = fmax(most, instructions_at(family->profile, family->complexity, (double)n));
        }
    }
    return most;
}

static bool does_unexplained_work(const Family *family, const GArray *families) {
    /* A projection is rough, so a run that was cut off must have passed it by far. */
    enum { PROJECTION_MARGIN = 4 };
    const Profile *profile = family->profile;
    if (profile->stop_instructions > 0 && profile->stop_n >= family->complexity->max_n &&
        (double)profile->stop_instructions > PROJECTION_MARGIN * explained_work(families, profile->stop_n)) {
        return true;
    }
    if (family->complexity->kind == CLASS_POWER || profile->sizes->len == 0) {
        return false;
    }
    const int64_t top_n = LAST(ProfileSize, profile->sizes).n;
    return instructions_at(profile, family->complexity, (double)top_n) >
           SAME_WORK * explained_work(families, top_n);
}

/* Of two exponentials, a clearly larger factor is the worse. A random family's factor is too rough for that.
 */
static bool explodes_faster(const Family *one, const Family *other) {
    const double factor = other->complexity->factor;
    return !one->random && factor > 0 && one->complexity->factor > SAME_WORK * factor;
}

/* Counts outrank time, unless time shows an explosion on a family whose counts do not. */
static bool is_worse(const Family *family, const Family *rival) {
    const Complexity *one = family->complexity;
    const Complexity *other = rival->complexity;
    const int32_t by_growth = compare_classes(one, other);
    const bool growth_decides =
        one->basis == other->basis || class_is_explosive(one) || class_is_explosive(other);
    if (growth_decides && by_growth != 0) {
        return by_growth > 0;
    }
    /* Families with the same terms can end at different sizes, and so grow differently along their curves. */
    const bool is_steeper = by_growth == 0 && one->kind == CLASS_POWER && other->terms.size_count > 0 &&
                            compare_factors(power_of(one), power_of(other)) > 0;
    return one->basis > other->basis || is_steeper || explodes_faster(family, rival);
}

static const Family *worst_family(const GArray *families) {
    const Family *worst = NULL;
    FOR_EACH (const Family, family, families) {
        /* An open degree on an easy family is no reason to doubt that of a family that does more work. */
        const bool is_easy = family->complexity->kind == CLASS_POLYNOMIAL &&
                             family->profile->sizes->len > 0 && !does_unexplained_work(family, families);
        if (!is_easy && (!worst || is_worse(family, worst))) {
            worst = family;
        }
    }
    return worst;
}

/* A check that ran out of time, although by the worst class it should have ended soon after start-up. */
static const Check *unexplained_timeout(const Run *run, const Family *worst, const GArray *families) {
    const Text solver = worst->profile->solver;
    double start_up_ns = INFINITY;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && check->status == STATUS_OK) {
            start_up_ns = fmin(start_up_ns, check->cpu_ns);
        }
    }
    const Point *largest_timed = largest_measured(worst->evidence->times);
    FOR_EACH (const Check, check, run->checks) {
        if (!text_equal(check->solver, solver) || check->status != STATUS_TIMEOUT ||
            check->n < worst->complexity->min_n) {
            continue;
        }
        /* A busy machine can make the start-up alone several times slower. */
        const double computing_ns = check->cpu_ns - 4 * start_up_ns;
        const bool unexplained =
            worst->complexity->kind == CLASS_POWER
                ? computing_ns > SLOWEST_INSTRUCTION_NS * explained_work(families, check->n)
                : computing_ns > 0 &&
                      check->n <= MAX(worst->complexity->max_n, largest_timed ? largest_timed->n : 0);
        if (unexplained) {
            return check;
        }
    }
    return NULL;
}

/* A program that walks half of the tree from each end follows the nodes only where a wall cuts the tree in
 * half. So one family is enough only if no other shows another factor. */
static bool is_search(const GArray *families) {
    bool follows = false;
    FOR_EACH (const Family, family, families) {
        if (family->complexity->follows_nodes) {
            follows = true;
        } else if (distance_from_nodes(family) > OTHER_RATE) {
            return false;
        }
    }
    return follows;
}

static Complexity overall(const Run *run, const GArray *families) {
    const Family *worst = worst_family(families);
    if (!worst) {
        return (Complexity){0};
    }
    Complexity found = *worst->complexity;
    found.follows_nodes = found.kind == CLASS_EXPONENTIAL && is_search(families);
    if (found.kind == CLASS_UNKNOWN || class_is_explosive(&found)) {
        return found;
    }
    FOR_EACH (const Family, family, families) {
        const Complexity *other = family->complexity;
        /* A rough degree is the solution's only if no counted family may be steeper. */
        const bool is_no_steeper = other->kind == CLASS_POWER
                                       ? power_of(other).halves <= 2 * found.rough_degree
                                       : other->rough_degree == found.rough_degree;
        found.rough_degree = is_no_steeper || other->max_n == 0 ? found.rough_degree : 0;
        if (other->changes_after_n > found.changes_after_n) {
            found.changes_after_n = other->changes_after_n;
            found.earlier_kind = other->earlier_kind;
        }
        if (found.kind == CLASS_POWER && other->range_is_short &&
            compare_factors(other->higher_fit, power_of(&found)) > 0) {
            return *other;
        }
        /* One family can be the worst in one size, and another in a second. */
        if (found.kind == CLASS_POWER && !terms_add_all(&found.terms, &other->terms)) {
            found.kind = CLASS_POLYNOMIAL;
        }
        if (found.kind == CLASS_POWER && other->changes_after_n == 0 &&
            does_unexplained_work(family, families)) {
            return (Complexity){.board = other->board, .min_n = other->min_n, .max_n = other->max_n};
        }
    }
    const Check *timeout = unexplained_timeout(run, worst, families);
    return timeout ? (Complexity){.board = timeout->board} : found;
}

Complexity classify_solution(const Run *run, const Solution *solution, const GArray *evidence) {
    g_autoptr(GArray) families = ARRAY_OF(Family);
    FOR_EACH (const FamilyEvidence, each, evidence) {
        const Family family = {.evidence = each,
                               .profile = each->profile,
                               .complexity = each->complexity,
                               .random = each->times->random_inputs};
        *each->complexity = class_on_family(run, &family);
        PUSH(Family, families, family);
    }
    const Source *source = source_of(run->sources, solution->name);
    FOR_EACH (const Family, family, families) {
        if (family->random && family->complexity->kind == CLASS_POLYNOMIAL &&
            !has_several_sizes(&run->problem.sizes)) {
            borrow_degree(family, families);
        }
        if (source) {
            *family->evidence->listing =
                listing_of(family->profile, source, &run->problem.sizes, family->complexity);
            add_line_costs(run, family->profile, family->complexity, family->evidence->listing);
        }
    }
    return overall(run, families);
}
