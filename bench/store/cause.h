/* Why a run failed or was not made: a code, its numbers, and any text of the user's program or of a tool.
 * It holds no words of ours. Those are in templates/causes.txt, so a cause reads well in every language. */
#pragma once

#include "bench/base/json.h"
#include "bench/base/text.h"

/* Each comment names the members that the code uses. */
typedef enum {
    CAUSE_NONE,
    CAUSE_MISCOUNT,     /* expected, printed, rest */
    CAUSE_NO_COUNT,     /* The same. What was printed is no number. */
    CAUSE_OVERFLOW,     /* The same, or as CAUSE_OUTPUT. It is the answer's lowest 32 bits. */
    CAUSE_ROUNDING,     /* The same. It is what doubles make of the answer. */
    CAUSE_SPACE_BEFORE, /* The answer is right, but a judge would reject it. */
    CAUSE_TEXT_AFTER,   /* rest; the same holds. */
    CAUSE_FLOOD,        /* limit_bytes, printed */
    CAUSE_FILES,        /* limit_bytes. It wrote more than that into its folder. */
    CAUSE_CRASH,        /* exception, signal or exit_code; or message, if it could not be started. */
    CAUSE_WAITING,
    CAUSE_OUTPUT,   /* expected, printed; word and output_line, unless it is the first word. */
    CAUSE_CHECKER,  /* message */
    CAUSE_OUTVOTED, /* names, and those of the two above. The problem's solutions agree on another. */
    CAUSE_DISPUTED, /* The same, but nobody decides which is right. The status is ok. */

    /* The `cause` column of checks.csv is empty for the codes from here on. */
    CAUSE_LIMIT,     /* limit_ns or limit_bytes */
    CAUSE_RETURNED,  /* expected, printed. A built-in solver returned a wrong answer. */
    CAUSE_PREDICTED, /* predicted_ns, limit_ns and count (of nodes); or predicted_bytes and limit_bytes */
    CAUSE_EXCEEDED_BEFORE, /* count, which is the smaller N at which it exceeded a limit. */
    CAUSE_NO_INPUT,        /* count, of the inputs that were drawn and rejected. */

    /* These end counting. */
    CAUSE_INSTRUCTION_LIMIT, /* count */
    CAUSE_BYTECODE_LIMIT,    /* count */
    CAUSE_STALLED,           /* limit_ns */
    CAUSE_ILLEGAL_INSTRUCTION,
    CAUSE_NO_COUNTS,
    CAUSE_COUNTER_FAILED, /* message */
    CAUSE_NO_VALGRIND,
    CAUSE_NO_CPYTHON,
    CAUSE_NO_ASM,
    CAUSE_NO_JDK, /* names (the tool that failed), message */
    CAUSE_CODE_COUNT
} CauseCode;

/* A text that is null, or a number that is not above 0, does not apply. */
typedef struct {
    CauseCode code;
    double limit_ns, limit_bytes, predicted_ns, predicted_bytes;
    int64_t count;
    int64_t word, output_line;
    int64_t signal, exit_code;
    Text expected, printed, rest; /* These are excerpts. `rest` was printed after the answer. */
    Text names;                   /* They are separated by commas. */
    Text message;                 /* What a checker, a tool or the system said. */

    /* The rest go with any code. */
    bool in_pilot;
    bool adversarial;       /* It exceeded a limit on an input that is designed to be slow. */
    bool endless, too_deep; /* Its recursion is to blame, at `line`. At most one of the two holds. */
    int64_t seed;           /* The generator made the failing input from this seed, */
    Text sizes;             /* and with these sizes, if the problem has several. */
    Text exception, file;
    int64_t line;  /* Of that source file. */
    Text errors;   /* An excerpt of its standard error. */
    Text old_note; /* A run of an earlier format has only this sentence, until old_notes.h has read it. */
} Cause;

/* "over the time limit of 1 s", "mine.py, line 5: IndexError: list index out of range". It is in the reader's
 * language, has no full stop, and is null if there is no cause. */
Text cause_phrase(const Cause *cause);
/* The same in English, for the `note` columns and for errors. Any thread may call it. */
Text cause_note(const Cause *cause);
/* The block of the templates that names the cause in a few words, or null if the status says as much. */
const char *cause_label(const Cause *cause);

/* An object with the code and the members that apply. It is null if there is no cause. */
json_t *cause_to_json(const Cause *cause);
/* Sets the members that the object has, and leaves the others. */
bool cause_from_json(const json_t *object, Cause *cause, GError **error);

/* A table shows one cause in several columns. They are read in this order: the note starts the cause anew,
 * and the data, which are the whole of it, replace what the others said. */
typedef enum { CAUSE_COLUMN_NOTE, CAUSE_COLUMN_KIND, CAUSE_COLUMN_DATA } CauseColumn;

/* The cell is null if it is empty. */
Text cause_cell(CauseColumn column, const Cause *cause);
bool cause_read_cell(CauseColumn column, const char *cell, Cause *cause, GError **error);
