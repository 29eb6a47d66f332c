#include "bench/process/toolchain.h"

#include "bench/base/files.h"
#include "bench/process/environment.h"
#include "bench/process/tool.h"

#include <string.h>
#include <sys/wait.h>

enum { COMPLAINT_CHARACTERS_SHOWN = 300 };
/* A shell, or a version manager, ends with this code if it finds no such command. */
enum { EXIT_NOT_FOUND = 127 };

/* Compilers of native code look for these in PATH. */
static const char *const NATIVE_HELPERS[] = {"cc", "as", "ld"};

typedef struct {
    GMutex lock;
    Toolchain toolchain; /* Its language is null until it has been looked for. */
    GError *failure;
} Search;

static Text first_word(const char *command) {
    return text_format("%.*s", (int)strcspn(command, " "), command);
}

Text toolchain_tool(const Toolchain *toolchain, const char *name) {
    if (toolchain->located) {
        if (text_equal(name, first_word(toolchain->language->locate))) {
            return toolchain->located;
        }
        /* javac must be of the same JDK as java. */
        const Text sibling = path_join(path_folder(toolchain->located), name);
        if (toolchain->language->home_variable && file_exists(sibling)) {
            return sibling;
        }
    }
    g_autofree char *found = g_find_program_in_path(name);
    return text_of(found ? found : name);
}

static bool ask(const Toolchain *toolchain, const char *command, ProcessEnd *end, GError **error) {
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    const Text tool = toolchain_tool(toolchain, words[0]);
    g_free(words[0]);
    words[0] = g_strdup(tool);
    const Tool question = {.words = (const char *const *)words,
                           .environment = (const char *const *)toolchain->environment};
    return tool_run(&question, end, error);
}

/* Without an answer, the tool in PATH is used as it is. */
static bool locate(Toolchain *toolchain, GError **error) {
    const Language *language = toolchain->language;
    g_auto(ProcessEnd) end = {0};
    if (!ask(toolchain, language->locate, &end, error)) {
        return false;
    }
    g_string_append(end.output, end.errors->str);
    g_autoptr(GRegex) place =
        g_regex_new("^(?: *java\\.home = )?(/.*)$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(place, end.status == STATUS_OK ? end.output->str : "", 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *path = g_match_info_fetch(match, 1);
        const Text file =
            file_exists(path) ? text_of(path) : text_format("%s/bin/%s", path, first_word(language->locate));
        add_installation(toolchain->readable, file);
        if (!toolchain->located && file_exists(file)) {
            toolchain->located = file;
        }
    }
    if (toolchain->located && language->home_variable) {
        toolchain->environment = g_environ_setenv(toolchain->environment, language->home_variable,
                                                  path_folder(path_folder(toolchain->located)), TRUE);
    }
    return true;
}

static void add_tool(Toolchain *toolchain, const char *command) {
    const Text tool = toolchain_tool(toolchain, first_word(command));
    if (g_path_is_absolute(tool)) {
        add_installation(toolchain->readable, tool);
    }
}

static void add_readable_paths(Toolchain *toolchain) {
    const Language *language = toolchain->language;
    add_tool(toolchain, language->build);
    if (language->counter == COUNTER_NATIVE) {
        FOR_EACH_OF (const char *const, helper, NATIVE_HELPERS, G_N_ELEMENTS(NATIVE_HELPERS)) {
            add_tool(toolchain, *helper);
        }
    } else {
        add_tool(toolchain, language->run);
    }
    const char *libraries = g_environ_getenv(toolchain->environment, "LD_LIBRARY_PATH");
    g_auto(GStrv) folders = g_strsplit(libraries ? libraries : "", ":", -1);
    for (char **folder = folders; *folder; folder++) {
        if (g_path_is_absolute(*folder)) {
            text_add_once(toolchain->readable, text_of(*folder));
        }
    }
}

static bool find(const Language *language, Toolchain *toolchain, GError **error) {
    *toolchain = (Toolchain){.language = language,
                             .readable = ARRAY_OF(Text),
                             .environment = environment_with(clean_environment(), NULL)};
    g_auto(ProcessEnd) end = {0};
    if ((language->locate && !locate(toolchain, error)) || !ask(toolchain, language->version, &end, error)) {
        return false;
    }
    if (WIFEXITED(end.wait_status) && WEXITSTATUS(end.wait_status) == EXIT_NOT_FOUND) {
        return FAIL_AS(ERROR_NO_TOOLCHAIN, error,
                       "no %s toolchain: '%s' does not work here; on Debian or Ubuntu, install %s",
                       language->name, language->version, language->package);
    }
    if (end.status != STATUS_OK) {
        return toolchain_blame(language, complaint_of(&end), error);
    }
    toolchain->version = version_printed_by(&end);
    add_readable_paths(toolchain);
    return true;
}

Toolchain *toolchain_of(const Language *language, GError **error) {
    static Search searches[MAX_LANGUAGES];
    /* The caller may have a copy of the entry, with other flags. */
    const Language *entry = language_named(language->name);
    Search *search = &searches[entry - LANGUAGES];
    g_mutex_lock(&search->lock);
    if (!search->toolchain.language) {
        find(entry, &search->toolchain, &search->failure);
    }
    g_mutex_unlock(&search->lock);
    if (search->failure) {
        g_propagate_error(error, g_error_copy(search->failure));
        return NULL;
    }
    return &search->toolchain;
}

bool toolchain_blame(const Language *language, const char *complaint, GError **error) {
    /* A refusal is not always called one, but the advice would mislead where it is not. */
    const bool was_refused = confinement_is_on() && strstr(complaint, "Permission denied");
    return FAIL_AS(ERROR_MACHINE, error, "the %s toolchain does not work here%s: %s", language->name,
                   was_refused ? ", unless perhaps with --unconfined" : "",
                   text_excerpt(complaint, strlen(complaint), COMPLAINT_CHARACTERS_SHOWN));
}

Text complaint_of(const ProcessEnd *end) {
    g_autofree char *printed = g_strconcat(end->errors->str, end->output->str, NULL);
    return *g_strstrip(printed) ? text_excerpt(printed, strlen(printed), COMPLAINT_CHARACTERS_SHOWN)
                                : describe_end(end);
}

void proof_succeeded(Proof *proof) {
    g_atomic_int_set(&proof->has_succeeded, TRUE);
}

bool proof_check(Proof *proof, bool (*attempt)(const void *context, GError **error), const void *context,
                 GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&proof->lock);
    if (!proof->failure && (g_atomic_int_get(&proof->has_succeeded) || attempt(context, &proof->failure))) {
        proof_succeeded(proof);
        return true;
    }
    g_propagate_error(error, g_error_copy(proof->failure));
    return false;
}
