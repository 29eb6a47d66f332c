#include "bench/measure/counters/line_samples.h"

#include <string.h>

/* This many visits of a line stand for all but its last. That one is apart, since a sort with a key does its
 * work then. */
enum { SPREAD_VISITS = 5 };
/* One count outgrows another if it grows by this factor more. */
#define HIDDEN_GROWTH 1.05
/* Instructions that outgrow every line matter if they are this share of the total. */
#define HIDDEN_SHARE 0.005
/* A line that causes an instruction's growth runs at least this share of its executions. */
#define LEAST_CAUSING_SHARE (1.0 / 32)
/* It also keeps this much of its share from the smaller size to the larger. A linear line loses more to a
 * sort. */
#define KEPT_SHARE 0.9
/* A few visits give the share of a line with many only roughly. One of a lower degree loses far more. */
#define KEPT_SHARE_OF_MANY_VISITS (2.0 / 3)
/* A line hides a loop if a visit runs some instruction more often by this factor, and then by this number. A
 * visit that only takes another branch does neither. */
#define LOOP_GROWTH 1.5
enum { LEAST_ADDED_TURNS = 3 };

void choose_samples(int32_t line, int64_t visits, GArray *samples) {
    const int64_t earlier = visits - 1;
    const int64_t count = MIN(earlier, SPREAD_VISITS);
    for (int64_t i = 0; i < count; i++) {
        int64_t visit = 1 + (2 * i + 1) * earlier / (2 * count);
        /* The visits before and after a call take turns, so both odd and even ones are needed. */
        if (earlier >= 4 * count && visit % 2 != i % 2) {
            visit++;
        }
        PUSH(LineSample, samples, {.line = line, .visit = visit, .visits = visits});
    }
    PUSH(LineSample, samples, {.line = line, .visit = visits, .visits = visits});
}

/* The factor by which the executions grew over the last few sizes. */
static double late_growth(const SiteSeries *series, guint size_count) {
    const guint earlier = size_count > 4 ? size_count - 4 : 0;
    return series->group.executions[size_count - 1] / fmax(series->group.executions[earlier], 1);
}

static bool outgrows(const SiteSeries *series, const SiteSeries *line, guint size_count) {
    return late_growth(series, size_count) > HIDDEN_GROWTH * late_growth(line, size_count);
}

bool has_hidden_growth(const GArray *all_series, const GArray *lines, guint size_count) {
    double total = 0;
    double hidden = 0;
    FOR_EACH (const SiteSeries, series, all_series) {
        bool outgrows_all = true;
        FOR_EACH (const SiteSeries, line, lines) {
            outgrows_all = outgrows_all && outgrows(series, line, size_count);
        }
        const double instructions = group_instructions(&series->group, size_count - 1);
        total += instructions;
        hidden += outgrows_all ? instructions : 0;
    }
    return lines->len > 0 && hidden >= HIDDEN_SHARE * total;
}

/* Null if no line was traced. */
static const SiteSeries *busiest_line(const GArray *lines, guint size_count) {
    const SiteSeries *busiest = NULL;
    FOR_EACH (const SiteSeries, line, lines) {
        if (!busiest || group_instructions(&line->group, size_count - 1) >
                            group_instructions(&busiest->group, size_count - 1)) {
            busiest = line;
        }
    }
    return busiest;
}

void charge_to_busiest_line(GArray *all_series, const GArray *lines, guint size_count) {
    const SiteSeries *busiest = busiest_line(lines, size_count);
    FOR_EACH (SiteSeries, series, all_series) {
        series->group.line = busiest ? busiest->group.line : NO_LINE;
    }
}

/* How often the sampled visits of one line ran one instruction. */
typedef struct {
    float spread, largest_spread, last;
} Sighting;

/* What the samples of one size show. */
typedef struct {
    guint size, line_count;
    double *visits;      /* By the place of the line. */
    Sighting *sightings; /* By the place of the instruction, and then by that of the line. */
} Survey;

static void survey_clear(Survey *survey) {
    g_free(survey->visits);
    g_free(survey->sightings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static Survey survey_of(const SampledSize *sampled, const GArray *all_series, const GArray *lines) {
    const Survey survey = {.size = sampled->size,
                           .line_count = lines->len,
                           .visits = g_new0(double, lines->len),
                           .sightings = g_new0(Sighting, (size_t)all_series->len * lines->len)};
    g_autofree float *in_visit = g_new0(float, all_series->len);
    for (guint i = 0; i < sampled->samples->len; i++) {
        const LineSample *sample = &AT(LineSample, sampled->samples, i);
        const SiteSeries *traced = series_at(lines, (Location){.address = (uint64_t)sample->line});
        if (!traced) {
            continue;
        }
        const size_t line = (size_t)(traced - ITEMS(const SiteSeries, lines));
        survey.visits[line] = (double)sample->visits;
        memset(in_visit, 0, all_series->len * sizeof(float));
        FOR_EACH (const Site, site, AT(Tally, sampled->dumps, i).sites) {
            const SiteSeries *series = series_at(all_series, site->location);
            if (!series) {
                continue;
            }
            const size_t place = (size_t)(series - ITEMS(const SiteSeries, all_series));
            Sighting *sighting = &survey.sightings[place * lines->len + line];
            in_visit[place] += (float)site->executions;
            if (sample->visit == sample->visits) {
                sighting->last = in_visit[place];
            } else {
                sighting->spread += (float)site->executions;
                sighting->largest_spread = fmaxf(sighting->largest_spread, in_visit[place]);
            }
        }
    }
    return survey;
}

/* How often all visits of a line run an instruction. The costliest of the spread visits is left out, since it
 * may have met a rare event, such as a list that has to be moved. */
static double executions_by(const Survey *survey, size_t instruction, size_t line) {
    const Sighting *sighting = &survey->sightings[instruction * survey->line_count + line];
    const double earlier = survey->visits[line] - 1;
    if (earlier <= SPREAD_VISITS) {
        return sighting->spread + sighting->last;
    }
    return earlier * (sighting->spread - sighting->largest_spread) / (SPREAD_VISITS - 1) + sighting->last;
}

static double per_visit(const Survey *survey, size_t instruction, size_t line) {
    return executions_by(survey, instruction, line) / fmax(survey->visits[line], 1);
}

static double share_of(const Survey *survey, size_t instruction, size_t line) {
    double total = 0;
    for (size_t other = 0; other < survey->line_count; other++) {
        total += executions_by(survey, instruction, other);
    }
    return executions_by(survey, instruction, line) / fmax(total, 1);
}

typedef struct {
    const GArray *all_series, *lines;
    guint size_count;
    const Survey *smaller, *larger;
    double *owed; /* By the place of the line: the instructions that it ran, less those that it was given. */
} Charging;

/* Whether the instruction grows because each visit of the line runs it more often. */
static bool grows_within(const Charging *charging, size_t instruction, size_t line) {
    const Survey *smaller = charging->smaller;
    const Survey *larger = charging->larger;
    const double *executions = AT(SiteSeries, charging->all_series, instruction).group.executions;
    const double in_all = executions[larger->size];
    /* The samples say nothing of code that only wakes at a larger size. */
    if (in_all < executions[smaller->size] + LEAST_ADDED_TURNS) {
        return false;
    }
    const double kept = larger->visits[line] - 1 > SPREAD_VISITS ? KEPT_SHARE_OF_MANY_VISITS : KEPT_SHARE;
    return executions_by(larger, instruction, line) >= LEAST_CAUSING_SHARE * in_all &&
           per_visit(larger, instruction, line) > HIDDEN_GROWTH * per_visit(smaller, instruction, line) &&
           share_of(larger, instruction, line) >= kept * share_of(smaller, instruction, line);
}

/* Lines that share the interpreter's code take turns at its instructions, in proportion to `executions`,
 * which is by the place of the line. So each instruction's counts stay whole, and exact. */
static int32_t next_in_turn(const Charging *charging, size_t instruction, const double *executions) {
    const Group *group = &AT(SiteSeries, charging->all_series, instruction).group;
    const double cost = group_instructions(group, charging->size_count - 1);
    double total = 0;
    for (size_t line = 0; line < charging->lines->len; line++) {
        total += executions[line];
    }
    double *most_owed = NULL;
    for (size_t line = 0; line < charging->lines->len; line++) {
        if (executions[line] > 0) {
            double *owed = &charging->owed[line];
            *owed += cost * executions[line] / total;
            most_owed = !most_owed || *owed > *most_owed ? owed : most_owed;
        }
    }
    if (!most_owed) {
        return NO_LINE;
    }
    *most_owed -= cost;
    return AT(SiteSeries, charging->lines, most_owed - charging->owed).group.line;
}

static int32_t line_with_loop(const Charging *charging, size_t instruction) {
    g_autofree double *executions = g_new0(double, charging->lines->len);
    for (size_t line = 0; line < charging->lines->len; line++) {
        if (grows_within(charging, instruction, line)) {
            executions[line] = executions_by(charging->larger, instruction, line);
        }
    }
    return next_in_turn(charging, instruction, executions);
}

/* Of the lines whose own counts keep up with the instruction, one that runs it most, or nearly so. A traced
 * interpreter takes other paths, so many instructions are in no sample, and go to the busiest line. */
static int32_t line_that_keeps_up(const Charging *charging, size_t instruction, const SiteSeries *busiest) {
    const SiteSeries *series = &AT(SiteSeries, charging->all_series, instruction);
    g_autofree double *executions = g_new0(double, charging->lines->len);
    double most = 0;
    for (size_t line = 0; line < charging->lines->len; line++) {
        if (!outgrows(series, &AT(SiteSeries, charging->lines, line), charging->size_count)) {
            executions[line] = executions_by(charging->larger, instruction, line);
            most = fmax(most, executions[line]);
        }
    }
    if (most == 0) {
        return outgrows(series, busiest, charging->size_count) ? NO_LINE : busiest->group.line;
    }
    for (size_t line = 0; line < charging->lines->len; line++) {
        executions[line] = executions[line] >= KEPT_SHARE * most ? executions[line] : 0;
    }
    return next_in_turn(charging, instruction, executions);
}

static bool hides_loop(const Charging *charging, size_t line) {
    for (size_t instruction = 0; instruction < charging->all_series->len; instruction++) {
        if (per_visit(charging->larger, instruction, line) >=
            LOOP_GROWTH * per_visit(charging->smaller, instruction, line) + LEAST_ADDED_TURNS) {
            return true;
        }
    }
    return false;
}

void charge_by_samples(GArray *all_series, GArray *lines, guint size_count, const SampledSize *smaller,
                       const SampledSize *larger) {
    g_auto(Survey) of_smaller = survey_of(smaller, all_series, lines);
    g_auto(Survey) of_larger = survey_of(larger, all_series, lines);
    g_autofree double *owed = g_new0(double, lines->len);
    const Charging charging = {.all_series = all_series,
                               .lines = lines,
                               .size_count = size_count,
                               .smaller = &of_smaller,
                               .larger = &of_larger,
                               .owed = owed};
    const SiteSeries *busiest = busiest_line(lines, size_count);
    for (size_t instruction = 0; busiest && instruction < all_series->len; instruction++) {
        const int32_t with_loop = line_with_loop(&charging, instruction);
        AT(SiteSeries, all_series, instruction).group.line =
            with_loop != NO_LINE ? with_loop : line_that_keeps_up(&charging, instruction, busiest);
    }
    for (size_t line = 0; line < lines->len; line++) {
        if (hides_loop(&charging, line)) {
            AT(SiteSeries, lines, line).group.kind = GROUP_CALLED;
        }
    }
}
