#include "bench/cli/options.h"

#include "bench/base/units.h"
#include "bench/base/template.h"

#include <getopt.h>
#include <string.h>

#define MAX_MEMORY_LIMIT (MIB * MIB)
enum { OPERAND = 1, HELP = 'h', FIRST_OPTION = 256 };

static bool take_option(Arguments *arguments, int code, const char *word, GError **error) {
    if (code == OPERAND) {
        PUSH(Text, arguments->operands, optarg);
        return true;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        arguments->wants_help = true;
        return true;
    }
    /* On a missing or needless value, optopt says which option it was. */
    const int found = code == ':' || code == '?' ? optopt : code;
    const Option *option = found >= FIRST_OPTION ? &arguments->command->options[found - FIRST_OPTION] : NULL;
    /* getopt_long takes abbreviations, which would become promises. */
    if (!option || strcspn(word, "=") != strlen("--") + strlen(option->name)) {
        return FAIL_INPUT(error, "unknown option %s; see 'pipebench %s --help'", text_quoted(word),
                          arguments->command->name);
    }
    if (code < FIRST_OPTION || (option->value && !*optarg)) {
        return option->value ? FAIL_INPUT(error, "--%s needs a value: %s", option->name, option->value)
                             : FAIL_INPUT(error, "--%s takes no value", option->name);
    }
    PUSH(Given, arguments->given, {option->id, option->value ? optarg : ""});
    return true;
}

static bool check_operands(const Arguments *arguments, GError **error) {
    const Command *command = arguments->command;
    const int32_t count = (int32_t)arguments->operands->len;
    if (count > command->max_operands) {
        return FAIL_INPUT(error, "unexpected argument %s; see 'pipebench %s --help'",
                          text_quoted(AT(Text, arguments->operands, command->max_operands)), command->name);
    }
    return count >= command->min_operands ||
           FAIL_INPUT(error, "usage: pipebench %s %s", command->name, command->operands);
}

bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments, GError **error) {
    *arguments =
        (Arguments){command, ARRAY_OF(Given), ARRAY_OF(Text), PUSH(Text, ARRAY_OF(Text), "pipebench"), false};
    g_array_append_vals(arguments->words, argv, (guint)argc);
    struct option table[OPTION_COUNT + 2] = {{"help", no_argument, NULL, HELP}};
    for (int i = 0; command->options && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        table[i + 1] = (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                                       FIRST_OPTION + i};
    }
    opterr = 0;
    optind = 0;
    for (int word = 1, code = 0; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1; word = optind) {
        if (!take_option(arguments, code, argv[word], error)) {
            return false;
        }
    }
    g_array_append_vals(arguments->operands, argv + optind, (guint)(argc - optind));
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
        value = given->id == id ? given->value : value;
    }
    return value;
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
    return !text || parse_integer(text, min, max, value, error) || blame_option(arguments, id, error);
}

bool option_duration(const Arguments *arguments, OptionId id, double min_ns, double max_ns, double *ns,
                     GError **error) {
    const char *text = option_value(arguments, id, NULL);
    return !text || parse_duration(text, min_ns, max_ns, ns, error) || blame_option(arguments, id, error);
}

bool option_limits(const Arguments *arguments, double *time_ns, int64_t *memory_bytes, GError **error) {
    const char *memory = option_value(arguments, OPTION_MEMORY_LIMIT, NULL);
    return option_duration(arguments, OPTION_TIME_LIMIT, MILLISECOND_NS, DAY_NS, time_ns, error) &&
           (!memory || parse_bytes(memory, MIB, MAX_MEMORY_LIMIT, memory_bytes, error) ||
            blame_option(arguments, OPTION_MEMORY_LIMIT, error));
}

bool option_lang(const Arguments *arguments, GError **error) {
    return template_language(option_value(arguments, OPTION_LANG, "en"), error) ||
           blame_option(arguments, OPTION_LANG, error);
}
