/* Splits a command line into options and operands. Each command has one table of options, which also gives
 * its help. */
#pragma once

#include "bench/problem/languages.h"

typedef enum {
    OPTION_PRESET,
    OPTION_SOLVERS,
    OPTION_BOARDS,
    OPTION_SIZES,
    OPTION_ROUNDS,
    OPTION_WARMUP,
    OPTION_MIN_TIME,
    OPTION_SEED,
    OPTION_FOR,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_BASELINE,
    OPTION_OUT,
    OPTION_STYLE,
    OPTION_LINEAR,
    OPTION_DRY_RUN,
    OPTION_PROGRAM,
    OPTION_COMMAND,
    OPTION_BOARD_FILE,
    OPTION_SOLVER,
    OPTION_SIZE,
    OPTION_BOARD,
    OPTION_ROUND,
    OPTION_NO_COUNTS,
    OPTION_LANGUAGE,
    OPTION_LANG,
    OPTION_FAIL_IF_WORSE,
    OPTION_PROBLEM,
    OPTION_GENERATOR,
    OPTION_INPUT,
    OPTION_REFERENCE,
    OPTION_MIN_N,
    OPTION_MAX_N,
    OPTION_JOBS,
    OPTION_UNCONFINED,
    OPTION_TITLE,
    OPTION_LABEL,
    OPTION_JUDGE,
    OPTION_CAPTION,
    OPTION_THRESHOLD,
    OPTION_COUNT,
} OptionId;

typedef struct {
    OptionId id;
    const char *name;
    const char *value; /* The help shows this placeholder for the value. It is null for a flag. */
    const char *help;
} Option;

/* Every command that runs a user's program has this option. It takes effect as it is parsed. */
#define UNCONFINED_OPTION                                                                                    \
    {                                                                                                        \
        OPTION_UNCONFINED, "unconfined", NULL,                                                               \
            "let programs use your files and the network; only if you trust them"                            \
    }

/* An option as it was given on the command line. The value of a flag is "". */
typedef struct {
    OptionId id;
    const char *value;
} Given;

typedef struct Command Command;

typedef struct {
    const Command *command;
    GArray *given;    /* Of Given, in order. */
    GArray *operands; /* Of Text. */
    GArray *words;    /* Of Text: the whole command line, with "pipebench" for the program's path. */
    bool wants_help;
} Arguments;

struct Command {
    const char *name;
    const char *operands; /* The help and the usage message show this after the name. */
    int32_t min_operands, max_operands;
    const char *summary;   /* It is null for a command that only pipebench itself calls. */
    const Option *options; /* The list ends with an option whose name is null. */
    const char *examples;  /* Each line is one example. */
    bool (*run)(const Arguments *arguments, GError **error);
};

/* argv[0] is the command's name. Clear `arguments` afterwards, also on an error. */
bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments, GError **error);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* The last value given for the option, or `otherwise`. */
const char *option_value(const Arguments *arguments, OptionId id, const char *otherwise);
bool option_given(const Arguments *arguments, OptionId id);
/* Puts the option's name before the message of an error that is already set, and returns false. */
bool blame_option(const Arguments *arguments, OptionId id, GError **error);

/* These parse an option's value. Each leaves its result alone if the option was not given. */
bool option_integer(const Arguments *arguments, OptionId id, int64_t min, int64_t max, int64_t *value,
                    GError **error);
bool option_duration(const Arguments *arguments, OptionId id, double min_ns, double max_ns, double *ns,
                     GError **error);
bool option_limits(const Arguments *arguments, double *time_ns, int64_t *memory_bytes, GError **error);
/* The language that --language names, or null without that option. */
bool option_language(const Arguments *arguments, const Language **chosen, GError **error);
/* Chooses the language of the templates by --lang. */
bool option_lang(const Arguments *arguments, GError **error);
