#include "bench/cli/options.h"

#include "bench/base/template.h"
#include "bench/base/units.h"
#include "bench/process/confinement.h"

#include <getopt.h>
#include <string.h>

#define MAX_MEMORY_LIMIT (MIB * MIB)
/* These are the codes that getopt_long returns. Option i of a command has the code FIRST_OPTION + i. */
enum { OPERAND = 1, HELP = 'h', MISSING_VALUE = ':', BAD_OPTION = '?', FIRST_OPTION = 256 };

/* The option that getopt_long has just read from `word`, or null if the command has none of that name. */
static const Option *option_found(const Command *command, int code, const char *word) {
    /* On a missing or needless value, optopt says which option it was. */
    const int found = code == MISSING_VALUE || code == BAD_OPTION ? optopt : code;
    if (found < FIRST_OPTION) {
        return NULL;
    }
    const Option *option = &command->options[found - FIRST_OPTION];
    /* getopt_long accepts abbreviations. Scripts would come to rely on them, and a new option breaks them. */
    const bool is_abbreviated = strcspn(word, "=") != strlen("--") + strlen(option->name);
    return is_abbreviated ? NULL : option;
}

static bool take_option(Arguments *arguments, int code, const char *word, GError **error) {
    if (code == OPERAND) {
        PUSH(Text, arguments->operands, optarg);
        return true;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        arguments->wants_help = true;
        return true;
    }
    const Option *option = option_found(arguments->command, code, word);
    if (!option) {
        return FAIL_INPUT(error, "unknown option %s; see 'pipebench %s --help'", text_quoted(word),
                          arguments->command->name);
    }
    if (code == BAD_OPTION) {
        return FAIL_INPUT(error, "--%s takes no value", option->name);
    }
    if (code == MISSING_VALUE || (option->value && !*optarg)) {
        return FAIL_INPUT(error, "--%s needs a value: %s", option->name, option->value);
    }
    PUSH(Given, arguments->given, {.id = option->id, .value = option->value ? optarg : ""});
    return true;
}

static bool check_operands(const Arguments *arguments, GError **error) {
    const Command *command = arguments->command;
    const int32_t count = (int32_t)arguments->operands->len;
    if (count > command->max_operands) {
        return FAIL_INPUT(error, "unexpected argument %s; see 'pipebench %s --help'",
                          text_quoted(AT(Text, arguments->operands, command->max_operands)), command->name);
    }
    if (count < command->min_operands) {
        return FAIL_INPUT(error, "usage: pipebench %s %s", command->name, command->operands);
    }
    return true;
}

bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments, GError **error) {
    *arguments = (Arguments){
        .command = command, .given = ARRAY_OF(Given), .operands = ARRAY_OF(Text), .words = ARRAY_OF(Text)};
    PUSH(Text, arguments->words, "pipebench");
    g_array_append_vals(arguments->words, argv, (guint)argc);
    /* The table has room for --help and for the zeros that end it. */
    struct option table[OPTION_COUNT + 2] = {{.name = "help", .has_arg = no_argument, .val = HELP}};
    for (int i = 0; command->options && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        table[i + 1] = (struct option){.name = option->name,
                                       .has_arg = option->value ? required_argument : no_argument,
                                       .val = FIRST_OPTION + i};
    }
    opterr = 0; /* We print our own messages. */
    optind = 0; /* This makes getopt_long start afresh. */
    for (int word = 1;; word = optind) {
        /* "-" asks for operands in their order, and ":" for a missing value to have its own code. */
        const int code = getopt_long(argc, argv, "-:h", table, NULL);
        if (code == -1) {
            break;
        }
        if (!take_option(arguments, code, argv[word], error)) {
            return false;
        }
    }
    /* What is left came after "--". */
    g_array_append_vals(arguments->operands, argv + optind, (guint)(argc - optind));
    if (option_given(arguments, OPTION_UNCONFINED)) {
        confinement_turn_off();
    }
    return arguments->wants_help || check_operands(arguments, error);
}

void arguments_clear(Arguments *arguments) {
    g_clear_pointer(&arguments->given, g_array_unref);
    g_clear_pointer(&arguments->operands, g_array_unref);
    g_clear_pointer(&arguments->words, g_array_unref);
}

const char *option_value(const Arguments *arguments, OptionId id, const char *otherwise) {
    const char *value = otherwise;
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == id) {
            value = given->value;
        }
    }
    return value;
}

bool option_given(const Arguments *arguments, OptionId id) {
    return option_value(arguments, id, NULL) != NULL;
}

bool blame_option(const Arguments *arguments, OptionId id, GError **error) {
    const Option *option = arguments->command->options;
    while (option->id != id) {
        option++;
    }
    return FAIL_AT(error, "--%s: ", option->name);
}

bool option_integer(const Arguments *arguments, OptionId id, int64_t min, int64_t max, int64_t *value,
                    GError **error) {
    const char *text = option_value(arguments, id, NULL);
    if (text && !parse_integer(text, min, max, value, error)) {
        return blame_option(arguments, id, error);
    }
    return true;
}

bool option_duration(const Arguments *arguments, OptionId id, double min_ns, double max_ns, double *ns,
                     GError **error) {
    const char *text = option_value(arguments, id, NULL);
    if (text && !parse_duration(text, min_ns, max_ns, ns, error)) {
        return blame_option(arguments, id, error);
    }
    return true;
}

bool option_limits(const Arguments *arguments, double *time_ns, int64_t *memory_bytes, GError **error) {
    if (!option_duration(arguments, OPTION_TIME_LIMIT, MILLISECOND_NS, DAY_NS, time_ns, error)) {
        return false;
    }
    const char *memory = option_value(arguments, OPTION_MEMORY_LIMIT, NULL);
    if (memory && !parse_bytes(memory, MIB, MAX_MEMORY_LIMIT, memory_bytes, error)) {
        return blame_option(arguments, OPTION_MEMORY_LIMIT, error);
    }
    return true;
}

bool option_lang(const Arguments *arguments, GError **error) {
    return template_language(option_value(arguments, OPTION_LANG, "en"), error) ||
           blame_option(arguments, OPTION_LANG, error);
}

bool option_language(const Arguments *arguments, const Language **chosen, GError **error) {
    const char *name = option_value(arguments, OPTION_LANGUAGE, NULL);
    *chosen = language_named(name);
    if (!name || *chosen) {
        return true;
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const Language *language = LANGUAGES; language->name; language++) {
        PUSH(Text, names, language->name);
    }
    return FAIL_INPUT(error, "--language: unknown language %s; the languages are %s", text_quoted(name),
                      text_list(names));
}
