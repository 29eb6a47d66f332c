#include "bench/base/build_info.h"
#include "bench/base/console.h"
#include "bench/base/template.h"
#include "bench/cli/commands.h"
#include "bench/problems.h"

static const Command *const GENERAL_COMMANDS[] = {&RUN_COMMAND,     &JUDGE_COMMAND,   &EXPLAIN_COMMAND,
                                                  &RESUME_COMMAND,  &REPORT_COMMAND,  &FIGURE_COMMAND,
                                                  &COMPARE_COMMAND, &COMBINE_COMMAND, &GENERATE_COMMAND};

/* Counts through the general commands, and then through those of the problems. It is null after the last. */
static const Command *command_at(size_t place) {
    const size_t general = G_N_ELEMENTS(GENERAL_COMMANDS);
    return place < general ? GENERAL_COMMANDS[place] : PROBLEM_COMMANDS[place - general];
}

const Command *command_named(const char *name) {
    for (size_t i = 0; command_at(i); i++) {
        if (text_equal(command_at(i)->name, name)) {
            return command_at(i);
        }
    }
    return NULL;
}

static void put_command(json_t *values, const Command *command) {
    json_t *item = put_item(values, "commands");
    put_text(item, "name", command->name);
    put_text(item, "padded_name", text_format("%-9s", command->name));
    put_text(item, "operands", command->operands);
    put_text(item, "summary", command->summary);
    put_list(item, "options");
    put_flag(item, "has_options", command->options != NULL);
    for (const Option *option = command->options; option && option->name; option++) {
        json_t *entry = put_item(item, "options");
        const Text usage = option->value ? text_format("--%s %s", option->name, option->value)
                                         : text_format("--%s", option->name);
        put_text(entry, "usage", usage);
        put_text(entry, "padded_usage", text_format("%-23s", usage));
        put_text(entry, "help", option->help);
    }
    g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);
    for (char **example = examples; *example; example++) {
        put_text(put_item(item, "examples"), "example", *example);
    }
}

/* Describes the command `only`, or all of them if that is null. */
static void print_template(const char *file, const Command *only, Escaper escape) {
    g_autoptr(json_t) values = json_object();
    put_text(values, "version", build_info.version);
    for (size_t i = 0; command_at(i); i++) {
        const Command *command = command_at(i);
        if (command->summary && (!only || only == command)) {
            put_command(values, command);
        }
    }
    print_result(template_render(file, values, escape));
}

void print_help(const Command *command) {
    print_template(command ? "command_help.txt" : "help.txt", command, escape_plain);
}

static void escape_roff(GString *out, const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    g_string_append(out, escaped->str);
}

void print_man_page(void) {
    print_template("pipebench.1", NULL, escape_roff);
}
