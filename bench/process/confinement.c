#include "bench/process/confinement.h"

#include "bench/base/files.h"
#include "bench/process/call_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* What follows is the kernel's interface. The headers of Debian 12 lack parts of it, and conda's all of it.
 */
enum { CALL_CLOSE_RANGE = 436, CALL_CREATE_RULESET = 444, CALL_ADD_RULE, CALL_RESTRICT_SELF };
enum { CLOSE_AT_EXEC = 1 << 2, ASK_FOR_VERSION = 1, RULE_FOR_PATH = 1, SCOPE_OF_SIGNALS = 1 << 1 };
/* These came with Linux 5.19, 6.2 and 6.12. */
enum { VERSION_OF_MOVING = 2, VERSION_OF_TRUNCATING = 3, VERSION_OF_SIGNALS = 6 };
enum {
    RIGHT_TO_EXECUTE = 1 << 0,
    RIGHT_TO_WRITE = 1 << 1,
    RIGHT_TO_READ = 1 << 2,
    RIGHT_TO_LIST = 1 << 3,
    RIGHT_TO_REMOVE_FOLDER = 1 << 4,
    RIGHT_TO_REMOVE_FILE = 1 << 5,
    RIGHT_TO_MAKE_FOLDER = 1 << 7,
    RIGHT_TO_MAKE_FILE = 1 << 8,
    RIGHTS_OF_FIRST_VERSION = (1 << 13) - 1,
    RIGHT_TO_MOVE = 1 << 13,
    RIGHT_TO_TRUNCATE = 1 << 14
};

typedef struct {
    uint64_t file_rights, network_rights, scopes;
} Ruleset;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
} PathRule;

#define RIGHTS_TO_READ (RIGHT_TO_EXECUTE | RIGHT_TO_READ | RIGHT_TO_LIST)
/* Only plain files and folders can be made. A link would lead pipebench itself to any file, and a FIFO would
 * block it. */
#define RIGHTS_IN_OWN_FOLDER                                                                                 \
    (RIGHTS_TO_READ | RIGHT_TO_WRITE | RIGHT_TO_MAKE_FILE | RIGHT_TO_MAKE_FOLDER | RIGHT_TO_REMOVE_FILE |    \
     RIGHT_TO_REMOVE_FOLDER | RIGHT_TO_MOVE | RIGHT_TO_TRUNCATE)

/* What is read of a prefix such as /usr or ~/.cargo. The rest of one can be private. */
static const char INSTALLED_PARTS[] =
    "^(s?bin|lib(32|64|exec|-python|_pypy)?|include|\\w+(-\\w+)?-linux-\\w+|"
    "site-packages|pyvenv\\.cfg|conf|jre|release|build\\.txt)$";
/* All of /etc would show root's submissions the machine's keys and passwords. */
static const char SETTINGS[] = "^(ld\\.so\\..*|\\.?java.*|python.*|pypy.*|crypto-policies|"
                               "passwd|group|nsswitch\\.conf|localtime|timezone)$";
static const char *const SYSTEM_PATHS[] = {
    "/usr/share", "/proc", "/sys", "/dev/zero", "/dev/random", "/dev/urandom",
    /* Node does not start without OpenSSL's settings. */
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/pki/tls/openssl.d",
    /* These package managers spread one toolchain over many prefixes. */
    "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"};

/* Tests set this to a lower version of Landlock than the kernel's, or to "off" in place of --unconfined. */
#define VERSION_VARIABLE "PIPEBENCH_LANDLOCK"

static bool turned_off = false;

void confinement_turn_off(void) {
    turned_off = true;
}

static bool is_turned_off(void) {
    return turned_off || text_equal(g_getenv(VERSION_VARIABLE), "off");
}

/* It is not above 0 if the kernel has no Landlock, or a container forbids it. */
static int64_t landlock_version(void) {
    const int64_t version = syscall(CALL_CREATE_RULESET, NULL, 0, ASK_FOR_VERSION);
    const char *highest = g_getenv(VERSION_VARIABLE);
    return highest && g_ascii_isdigit(*highest) ? MIN(version, g_ascii_strtoll(highest, NULL, 10)) : version;
}

bool confinement_is_on(void) {
    return !is_turned_off() && landlock_version() > 0;
}

bool confinement_require(GError **error) {
    return is_turned_off() || confinement_is_on() ||
           FAIL_INPUT(error,
                      "this kernel offers no Landlock, so submissions could read, change and send any of "
                      "your files; if you trust them, add --unconfined");
}

static void add_entries(GArray *readable, const char *folder, const char *pattern) {
    g_autoptr(GRegex) wanted = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        if (g_regex_match(wanted, name, 0, NULL)) {
            text_add_once(readable, path_join(folder, name));
        }
    }
}

void add_installation(GArray *readable, const char *program) {
    text_add_once(readable, text_of(program));
    /* A Python in a virtual environment reads both that and the installation that its link leads to. */
    const Text places[] = {path_folder(program), path_folder(path_resolved(program))};
    FOR_EACH_OF (const Text, place, places, G_N_ELEMENTS(places)) {
        if (text_equal(path_name(*place), "bin")) {
            add_entries(readable, path_folder(*place), INSTALLED_PARTS);
        }
    }
}

static void *list_system_paths(void *unused G_GNUC_UNUSED) {
    GArray *paths = g_array_append_vals(ARRAY_OF(Text), SYSTEM_PATHS, G_N_ELEMENTS(SYSTEM_PATHS));
    add_entries(paths, "/", INSTALLED_PARTS);
    add_entries(paths, "/usr", INSTALLED_PARTS);
    add_entries(paths, "/usr/local", INSTALLED_PARTS);
    add_entries(paths, "/etc", SETTINGS);
    return paths;
}

/* A path that does not exist needs no rule. */
static bool allow(int rules, const char *path, uint64_t rights) {
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENOENT || errno == EACCES || errno == ENOTDIR || errno == ELOOP;
    }
    struct stat status = {0};
    fstat(descriptor, &status);
    const PathRule rule = {.rights = S_ISDIR(status.st_mode) ? rights : rights & ~(uint64_t)RIGHT_TO_LIST,
                           .descriptor = descriptor};
    const bool added = syscall(CALL_ADD_RULE, rules, RULE_FOR_PATH, &rule, 0) == 0;
    close(descriptor);
    return added;
}

static bool allow_reading(int rules, const GArray *paths) {
    FOR_EACH (const Text, path, paths) {
        if (!allow(rules, *path, RIGHTS_TO_READ)) {
            return false;
        }
    }
    return true;
}

int confinement_rules(const GArray *readable, const char *folder) {
    static GOnce system_paths = G_ONCE_INIT;
    const int64_t version = landlock_version();
    const Ruleset ruleset = {.file_rights = RIGHTS_OF_FIRST_VERSION |
                                            (version >= VERSION_OF_MOVING ? RIGHT_TO_MOVE : 0) |
                                            (version >= VERSION_OF_TRUNCATING ? RIGHT_TO_TRUNCATE : 0),
                             .scopes = version >= VERSION_OF_SIGNALS ? SCOPE_OF_SIGNALS : 0};
    const int rules =
        call_filter_prepare() ? (int)syscall(CALL_CREATE_RULESET, &ruleset, sizeof ruleset, 0) : -1;
    if (rules < 0) {
        return -1;
    }
    if (allow_reading(rules, g_once(&system_paths, list_system_paths, NULL)) &&
        allow_reading(rules, readable) && allow(rules, "/dev/null", RIGHT_TO_READ | RIGHT_TO_WRITE) &&
        allow(rules, folder, RIGHTS_IN_OWN_FOLDER & ruleset.file_rights)) {
        return rules;
    }
    const int cause = errno;
    close(rules);
    errno = cause;
    return -1;
}

/* Root keeps only the right to pass the permissions of files, so that under sudo it finds the toolchains in
 * its user's home. Landlock holds against that right. */
static bool drop_capabilities(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {0};
    if (syscall(SYS_capget, &header, sets) != 0) {
        return false;
    }
    const uint32_t kept = sets[0].permitted & (UINT32_C(1) << CAP_DAC_OVERRIDE);
    const struct __user_cap_data_struct reduced[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = kept, .permitted = kept}};
    return syscall(SYS_capset, &header, reduced) == 0;
}

bool give_up_privileges(void) {
    return syscall(CALL_CLOSE_RANGE, STDERR_FILENO + 1, UINT32_MAX, CLOSE_AT_EXEC) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() && call_filter_enter();
}

bool enter_rules(int rules) {
    return syscall(CALL_RESTRICT_SELF, rules, 0) == 0;
}
