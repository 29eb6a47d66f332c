#include "bench/base/build_info.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/count/callgrind.h"
#include "bench/measure/harness.h"
#include "bench/pipes/facts.h"
#include "bench/report/subject.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define MAN_PAGE_COMMAND "internal-man-page"

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2, EXIT_INTERRUPTED = 130 } ExitCode;

static bool run_command(const Command *command, int argc, char **argv, GError **error) {
    use_vocabulary_of(pipe_facts());
    g_auto(Arguments) arguments = {0};
    if (!arguments_parse(command, argc, argv, &arguments, error)) {
        return false;
    }
    if (arguments.wants_help) {
        print_help(command);
        return true;
    }
    return command->run(&arguments, error);
}

/* argv[0] is the first word after the program's name. */
static bool dispatch(int argc, char **argv, GError **error) {
    const char *word = argc > 0 ? argv[0] : "";
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp(word, (*command)->name) == 0) {
            return run_command(*command, argc, argv, error);
        }
    }
    if (strcmp(word, COUNTED_COMMAND) == 0 && argc == 3) {
        return counted_main(argv[1], argv[2], error);
    }
    if (strcmp(word, JUDGED_COMMAND) == 0 && argc == 2) {
        return solve_as_judged(argv[1], error);
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help(NULL);
    } else if (strcmp(word, "--version") == 0) {
        print_result(
            g_string_new(text_format("pipebench %s (commit %s)\n", build_info.version, build_info.commit)));
    } else if (strcmp(word, MAN_PAGE_COMMAND) == 0) {
        print_man_page();
    } else {
        return FAIL_INPUT(error, "%s; see 'pipebench --help'",
                          argc > 0 ? text_format("unknown command %s", text_quoted(word))
                                   : "no command given");
    }
    return true;
}

static ExitCode exit_code_of(const GError *error) {
    if (error->domain != PIPEBENCH_ERROR || error->code == ERROR_FAILED) {
        return EXIT_FAILED;
    }
    return error->code == ERROR_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_BAD_INPUT;
}

/* setlocale is never called, so numbers are read and written alike whatever the user's locale. */
int main(int argc, char **argv) {
    (void)signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a write error, like a full disk */
    (void)signal(SIGCHLD, SIG_DFL); /* if it came ignored, no child's end could be read */
    g_set_prgname(argc > 0 ? argv[0] : "pipebench"); /* for advice that can be pasted */
    g_autoptr(GError) error = NULL;
    if (dispatch(argc - 1, argv + 1, &error) &&
        (!ferror(stdout) || FAIL(&error, "cannot write to standard output"))) {
        return EXIT_DONE;
    }
    print_notice(error->message);
    return (int)exit_code_of(error);
}
