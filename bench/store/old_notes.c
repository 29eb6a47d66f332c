#include "bench/store/old_notes.h"

#include <string.h>

/* A named group of a pattern is the member of Cause that it fills. */
#define BEFORE_ANY "^(?<in_pilot>in the pilot, )?((?<file>[^:']+), line (?<line>\\d+): )?"
#define AFTER_ANY "(; standard error: (?<errors>.*?))?(?<in_pilot> \\(in the pilot\\))?$"
#define PRINTED "printed ('(?<printed>.*?)'|nothing)"
#define COUNT "expected (?<expected>[\\d.]+), " PRINTED
#define REST "( and then '(?<rest>.*?)')?"
#define LIMIT "over the (time limit of (?<limit_ns>.+?)|memory limit of (?<limit_bytes>.+?))"
#define OUTPUT                                                                                               \
    "(at word (?<word>\\d+) of line (?<output_line>\\d+): )?expected ('(?<expected>.*?)'|nothing), " PRINTED
#define CHECKER "the checker rejects it(: (?<message>.*?))?"
#define EXIT "(killed by signal (?<signal>\\d+) \\(.*?\\)|exit code (?<exit_code>\\d+))"

typedef struct {
    const char *code, *pattern;
} OldNote;

/* The first that matches counts. */
static const OldNote OLD_NOTES[] = {
    {"limit", LIMIT},
    {"limit", "stopped after (?<limit_ns>\\S+ \\w+)|it needs more memory than the limit"},
    {"predicted", "predicted to take about (?<predicted_ns>.+) for (?<count>[\\d,]+) nodes, " LIMIT},
    {"predicted", "predicted to take more than (?<predicted_ns>.+) for over 2\\^64 nodes, " LIMIT},
    {"predicted", "predicted to need about (?<predicted_bytes>.+), " LIMIT},
    {"exceeded_before", "predicted to (pass|exceed) a limit, as at N=(?<count>\\d+)"},
    {"no_input", "none of (?<count>[\\d,]+) boards drawn had a path"},
    {"overflow", COUNT " \\(32-bit overflow\\)" REST},
    {"rounding", COUNT " \\(double overflow: .*?\\)" REST},
    {"count", COUNT REST},
    {"space_before", "the count is right, but a judge rejects the white space before it"},
    {"text_after", "the count is right, but a judge rejects the text after it: '(?<rest>.*?)'"},
    {"returned", "expected (?<expected>\\d+), got (?<printed>\\d+)|its answer is wrong"},
    {"output", OUTPUT},
    {"checker", CHECKER},
    {"outvoted", "beyond the reference's reach, it disagrees with (?<names>.+?): (" OUTPUT "|" CHECKER ")"},
    {"flood", "(stopped after printing|it printed) more than (?<limit_bytes>\\S+ \\w+)"
              "(, starting '(?<printed>.*?)')?"},
    {"waiting", "stopped while it waited or slept"},
    {"crash", EXIT "(: (?<errors>.*?))?|cannot start it: (?<message>.*?)"},
    {"instruction_limit", "it was stopped after (?<count>[\\d,]+) instructions"},
    {"bytecode_limit", "it was stopped after (?<count>[\\d,]+) bytecodes"},
    {"stalled", "it timed out after (?<limit_ns>.+) of sleeping, .*"},
    {"illegal_instruction", "it ran an illegal instruction, .*"},
    {"no_counts", "it left no counts; .*"},
    {"counter_failed", "it ended before it could be counted"},
    {"no_valgrind", "Valgrind is missing: .*"},
    {"no_cpython", "CPython is missing: .*"},
    {"no_asm", "the ASM library is missing: .*"},
    {"no_jdk", "counting bytecodes needs a JDK .*?, but (?<names>\\w+) failed: (?<message>.*)"},
};

/* Any other note of a crash was quoted from the program or, while counting, from the counter. */
static const OldNote PROGRAMS_WORDS = {"crash", "(?<exception>.+?)"};
static const OldNote COUNTERS_WORDS = {"counter_failed", "(?<message>.+?)"};

static const char *const TEXTS[] = {"expected", "printed", "rest",   "names",
                                    "message",  "file",    "errors", "exception"};
static const char *const WHOLE_NUMBERS[] = {"count", "word", "output_line", "signal", "exit_code", "line"};
static const char *const AMOUNTS[] = {"limit_ns", "limit_bytes", "predicted_ns", "predicted_bytes"};

static const Unit UNITS[] = {
    {"ns", 1},         {"µs", MICROSECOND_NS}, {"ms", MILLISECOND_NS}, {"s", SECOND_NS}, {"min", MINUTE_NS},
    {"hour", HOUR_NS}, {"day", DAY_NS},        {"year", YEAR_NS},      {"B", 1},         {"KiB", 0x1p10},
    {"MiB", 0x1p20},   {"GiB", 0x1p30},        {"TiB", 0x1p40},        {"PiB", 0x1p50},  {"EiB", 0x1p60}};

/* The result is null if the group took no part in the match. */
static Text group_of(const GMatchInfo *match, const char *name) {
    g_autofree char *group = g_match_info_fetch_named(match, name);
    return group && *group ? text_of(group) : NULL;
}

static Text replaced(Text text, const char *old, const char *new) {
    g_autoptr(GString) result = g_string_new(text);
    g_string_replace(result, old, new, 0);
    return text_of(result->str);
}

/* Reads "1,200 years" or "512 MiB". */
static double amount_of(Text words) {
    char *name = NULL;
    const double number = g_ascii_strtod(replaced(words, ",", ""), &name);
    FOR_EACH_OF (const Unit, unit, UNITS, G_N_ELEMENTS(UNITS)) {
        if (g_str_has_prefix(name + strspn(name, " "), unit->name)) {
            return number * unit->size;
        }
    }
    return 0;
}

static json_t *members_of(const GMatchInfo *match, const char *code) {
    json_t *object = json_pack("{ss sb}", "code", code, "in_pilot", group_of(match, "in_pilot") != NULL);
    FOR_EACH_OF (const char *const, name, TEXTS, G_N_ELEMENTS(TEXTS)) {
        if (group_of(match, *name)) {
            json_object_set_new(object, *name, json_text(group_of(match, *name)));
        }
    }
    FOR_EACH_OF (const char *const, name, WHOLE_NUMBERS, G_N_ELEMENTS(WHOLE_NUMBERS)) {
        int64_t number = 0;
        if (group_of(match, *name) &&
            parse_integer(replaced(group_of(match, *name), ",", ""), 0, INT64_MAX, &number, NULL)) {
            json_object_set_new(object, *name, json_integer(number));
        }
    }
    FOR_EACH_OF (const char *const, name, AMOUNTS, G_N_ELEMENTS(AMOUNTS)) {
        if (group_of(match, *name)) {
            json_object_set_new(object, *name, json_real(amount_of(group_of(match, *name))));
        }
    }
    return object;
}

static bool recognise_as(const OldNote *kind, Cause *cause) {
    const Text pattern = text_format(BEFORE_ANY "(%s)" AFTER_ANY, kind->pattern);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DUPNAMES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, cause->old_note, 0, &match)) {
        return false;
    }
    /* The column `cause` tells apart some codes that have the same words. */
    const CauseCode stored_code = cause->code;
    g_autoptr(json_t) members = members_of(match, kind->code);
    cause_from_json(members, cause, NULL);
    const bool is_finer = (stored_code == CAUSE_NO_COUNT && cause->code == CAUSE_MISCOUNT) ||
                          (stored_code == CAUSE_DISPUTED && cause->code == CAUSE_OUTVOTED);
    if (is_finer) {
        cause->code = stored_code;
    }
    if (cause->names) {
        cause->names = replaced(cause->names, " and ", ", ");
    }
    cause->old_note = NULL;
    return true;
}

static void recognise(Cause *cause, Status status, const OldNote *other_crash) {
    if (!cause->old_note) {
        return;
    }
    FOR_EACH_OF (const OldNote, kind, OLD_NOTES, G_N_ELEMENTS(OLD_NOTES)) {
        if (recognise_as(kind, cause)) {
            return;
        }
    }
    if (status == STATUS_CRASH) {
        recognise_as(other_crash, cause);
    }
}

/* In format 1 a check's note names the limit at which the process was stopped, and not the judge's. */
static void use_judges_time_limit(const ProblemFacts *problem, Check *check) {
    FOR_EACH_JUDGE (judge, problem) {
        if (text_equal(judge->name, check->judge) && check->status == STATUS_TIMEOUT &&
            check->cause.code == CAUSE_LIMIT) {
            check->cause.limit_ns = judge->time_limit_ns;
        }
    }
}

void recognise_old_notes(Run *run) {
    FOR_EACH (Sample, sample, run->samples) {
        recognise(&sample->cause, sample->status, &PROGRAMS_WORDS);
    }
    FOR_EACH (PlanPoint, point, run->plan) {
        recognise(&point->cause, point->outcome, &PROGRAMS_WORDS);
    }
    FOR_EACH (Check, check, run->checks) {
        recognise(&check->cause, check->status, &PROGRAMS_WORDS);
        use_judges_time_limit(&run->problem, check);
    }
    FOR_EACH (CountRow, row, run->counts) {
        recognise(&row->cause, row->status, &COUNTERS_WORDS);
    }
    FOR_EACH (Profile, profile, run->profiles) {
        recognise(&profile->stop_cause, profile->stop, &COUNTERS_WORDS);
    }
}
