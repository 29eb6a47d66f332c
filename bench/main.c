#include "bench/base/build_info.h"
#include "bench/base/console.h"
#include "bench/cli/commands.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define MAN_PAGE_COMMAND "internal-man-page"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INTERRUPTED = 130,
    EXIT_CLOSED_PIPE = 141
} ExitCode;

static bool run_command(const Command *command, int argc, char **argv, GError **error) {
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
    if (argc < 1) {
        return FAIL_INPUT(error, "no command given; see 'pipebench --help'");
    }
    const char *word = argv[0];
    const Command *command = command_named(word);
    if (command) {
        return run_command(command, argc, argv, error);
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help(NULL);
    } else if (strcmp(word, "--version") == 0) {
        print_result(
            g_string_new(text_format("pipebench %s (commit %s)\n", build_info.version, build_info.commit)));
    } else if (strcmp(word, MAN_PAGE_COMMAND) == 0) {
        print_man_page();
    } else {
        return FAIL_INPUT(error, "unknown command %s; see 'pipebench --help'", text_quoted(word));
    }
    return true;
}

static ExitCode exit_code_of(const GError *error) {
    if (error->domain != PIPEBENCH_ERROR || error->code == ERROR_FAILED || error->code == ERROR_MACHINE) {
        return EXIT_FAILED;
    }
    return error->code == ERROR_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_BAD_INPUT;
}

/* setlocale is never called, so numbers are read and written alike whatever the user's locale. */
int main(int argc, char **argv) {
    /* A limit on the size of files then gives a write error, as a full disk does. */
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A reader such as `head` may leave early, and files must still be finished and removed then. */
    (void)signal(SIGPIPE, SIG_IGN);
    /* If the parent left this signal ignored, the exit status of our children would be lost. */
    (void)signal(SIGCHLD, SIG_DFL);
    /* A zip that was made on Korean Windows has its names in CP949. */
    g_setenv("G_FILENAME_ENCODING", "UTF-8,CP949", FALSE);
    /* Advice names the program as the user did, so that it can be pasted. */
    g_set_prgname(argc > 0 ? argv[0] : "pipebench");

    g_autoptr(GError) error = NULL;
    if (!dispatch(argc - 1, argv + 1, &error)) {
        print_notice(error->message);
        return (int)exit_code_of(error);
    }
    if (output_is_closed()) {
        return EXIT_CLOSED_PIPE;
    }
    if (ferror(stdout)) {
        print_notice("cannot write to standard output");
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
