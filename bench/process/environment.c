#include "bench/process/environment.h"

#include "bench/process/launch.h"
#include "bench/process/linux.h"

#include <string.h>

/* The endings are those that version managers use, as in JAVA_HOME, PYENV_ROOT and RUSTUP_TOOLCHAIN. */
static const char KEPT_VARIABLES[] =
    "^(PATH|HOME|TMPDIR|LD_LIBRARY_PATH|\\w+_(HOME|ROOT|DIR|VERSION|TOOLCHAIN))=";

static const char *const FIXED_VARIABLES[] = {"LC_ALL=C.UTF-8", "PYTHONNOUSERSITE=1", "PYTHONHASHSEED=0",
                                              "CCACHE_DISABLE=1", NULL};

const char *const *user_environment(void) {
    static char **variables = NULL;
    if (g_once_init_enter(&variables)) {
        g_once_init_leave(&variables, read_first_environment());
    }
    return (const char *const *)variables;
}

const char *const *clean_environment(void) {
    static char **variables = NULL;
    if (g_once_init_enter(&variables)) {
        g_autoptr(GPtrArray) kept = g_ptr_array_new();
        for (const char *const *variable = user_environment(); *variable; variable++) {
            if (g_regex_match_simple(KEPT_VARIABLES, *variable, G_REGEX_RAW, 0)) {
                g_ptr_array_add(kept, (void *)*variable);
            }
        }
        g_ptr_array_add(kept, NULL);
        g_once_init_leave(&variables, environment_with((const char *const *)kept->pdata, FIXED_VARIABLES));
    }
    return (const char *const *)variables;
}

char **environment_with_packages(const char *const *environment) {
    char **copy = g_strdupv((char **)environment);
    for (const char *const *name = WORDS("PYTHONPATH", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "NODE_PATH");
         *name; name++) {
        const char *value = g_environ_getenv((char **)user_environment(), *name);
        copy = value ? g_environ_setenv(copy, *name, value, TRUE) : g_environ_unsetenv(copy, *name);
    }
    return copy;
}

char **environment_with(const char *const *environment, const char *const *variables) {
    char **copy = g_strdupv((char **)environment);
    for (const char *const *variable = variables; variable && *variable; variable++) {
        const char *equals = strchr(*variable, '=');
        g_autofree char *name = g_strndup(*variable, (size_t)(equals - *variable));
        copy = g_environ_setenv(copy, name, equals + 1, TRUE);
    }
    return copy;
}
