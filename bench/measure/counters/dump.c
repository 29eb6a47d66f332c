/* The lines of a dump that matter here look like this:
 *
 *     events: Ir sysCount   The columns of each cost line. One may lack the zeros at its end.
 *     ob=/lib/libc.so.6     The object and the function of the lines that follow.
 *     fn=qsort
 *     0x3fa10 25            The instruction at this address ran 25 times.
 *     cfn=memcpy            The next cost line is no instruction. It holds all that ran inside the calls from
 *     calls=7 0x9d2c0       its address to this function.
 *     0x3fa14 910
 *     totals: 935
 */
#include "bench/measure/counters/dump.h"

#include <string.h>

#define TOTALS "totals:"

/* The events in their order, of which only the first is there without the simulation. */
enum { IR, DR, DW, I1MR, D1MR, D1MW, ILMR, DLMR, DLMW, BC, BCM, BI, BIM, EVENT_COUNT };

typedef struct {
    Tally *tally;
    Text object, function;
    Text callee; /* It is null unless the next cost line is of a call. */
    Text trigger;
    size_t system_column; /* The place of the system calls among the events, or 0 if they are not there. */
} Reader;

static const char *after(const char *line, const char *prefix) {
    const size_t length = strlen(prefix);
    return strncmp(line, prefix, length) == 0 ? line + length : NULL;
}

static Text name_in_line(const char *rest) {
    g_autofree char *name = g_strndup(rest, strcspn(rest, "\n"));
    return text_of(name);
}

static size_t place_of_system_calls(const char *events) {
    g_auto(GStrv) names = g_strsplit(name_in_line(events), " ", -1);
    for (size_t place = 0; names[place]; place++) {
        if (g_str_equal(names[place], "sysCount")) {
            return place;
        }
    }
    return 0;
}

/* Moves on to the next number of a cost line, and gives it. */
static int64_t next_number(char **rest) {
    return **rest == ' ' && g_ascii_isdigit((*rest)[1]) ? g_ascii_strtoll(*rest, rest, 10) : 0;
}

static void read_cost(Reader *reader, const char *line) {
    char *rest = NULL;
    const Location location = {.object = reader->object, .address = g_ascii_strtoull(line, &rest, 16)};
    const int64_t count = next_number(&rest);
    int64_t system_calls = 0;
    for (size_t column = 1; column <= reader->system_column; column++) {
        system_calls = next_number(&rest);
    }
    if (reader->callee) {
        PUSH(Call, reader->tally->calls,
             {.from = location,
              .caller = reader->function,
              .callee = reader->callee,
              .instructions = count,
              .system_calls = system_calls});
        reader->callee = NULL;
    } else if (count > 0) {
        PUSH(Site, reader->tally->sites,
             {.location = location,
              .function = reader->function,
              .kind = GROUP_CALLED,
              .width = 1,
              .executions = count});
    }
}

static void read_line(Reader *reader, const char *line) {
    const char *rest = NULL;
    if (*line == '0') {
        read_cost(reader, line);
    } else if ((rest = after(line, "ob="))) {
        reader->object = name_in_line(rest);
    } else if ((rest = after(line, "fn="))) {
        reader->function = name_in_line(rest);
    } else if ((rest = after(line, "cfn="))) {
        reader->callee = name_in_line(rest);
    } else if ((rest = after(line, "events: "))) {
        reader->system_column = place_of_system_calls(rest);
    } else if ((rest = after(line, "desc: Trigger: "))) {
        reader->trigger = name_in_line(rest);
    }
}

static void read_totals(const char *numbers, Tally *tally) {
    int64_t events[EVENT_COUNT] = {0};
    char *rest = (char *)numbers;
    for (size_t i = 0; i < EVENT_COUNT && *rest == ' '; i++) {
        events[i] = g_ascii_strtoll(rest, &rest, 10);
    }
    tally->instructions += events[IR];
    tally->cache_misses += events[DLMR] + events[DLMW];
    tally->branch_misses += events[BCM] + events[BIM];
}

const char *dump_read(const char *text, Tally *tally, Text *trigger) {
    const char *totals = strstr(text, "\n" TOTALS);
    const char *end = totals ? strchr(totals + 1, '\n') : NULL;
    if (!end) {
        return NULL;
    }
    Reader reader = {.tally = tally, .trigger = ""};
    for (const char *line = text; line < totals; line = strchr(line, '\n') + 1) {
        read_line(&reader, line);
    }
    read_totals(after(totals + 1, TOTALS), tally);
    if (trigger) {
        *trigger = reader.trigger;
    }
    return end + 1;
}
