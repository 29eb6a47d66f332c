#include "bench/measure/machine.h"

#include "bench/base/build_info.h"
#include "bench/base/files.h"
#include "bench/process/linux.h"

#include <gmp.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#define FIRST_CPU "/sys/devices/system/cpu/cpu0"

/* What the implementer and part fields of an Arm CPU mean. The first row that fits is taken. */
static const struct {
    const char *implementer, *part, *name;
} ARM_CPUS[] = {
    {"0x41", "0xd03", "Arm Cortex-A53"},
    {"0x41", "0xd05", "Arm Cortex-A55"},
    {"0x41", "0xd07", "Arm Cortex-A57"},
    {"0x41", "0xd08", "Arm Cortex-A72"},
    {"0x41", "0xd0b", "Arm Cortex-A76"},
    {"0x41", "0xd41", "Arm Cortex-A78"},
    {"0x41", "0xd0c", "Arm Neoverse N1"},
    {"0x41", "0xd49", "Arm Neoverse N2"},
    {"0x41", "0xd40", "Arm Neoverse V1"},
    {"0x41", "0xd4f", "Arm Neoverse V2"},
    {"0x41", NULL, "Arm"},
    {"0x46", NULL, "Fujitsu"},
    {"0x48", NULL, "HiSilicon"},
    {"0x4e", NULL, "NVIDIA"},
    {"0x51", NULL, "Qualcomm"},
    {"0x61", NULL, "Apple silicon"},
    {"0x6d", NULL, "Microsoft"},
    {"0xc0", NULL, "Ampere"},
};

/* Returns the first group of the pattern's first match, or null. */
static Text first_match(const char *contents, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *found = g_regex_match(regex, contents, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return found ? text_excerpt(found, strlen(found), 100) : NULL;
}

static Text find_in(const char *path, const char *pattern) {
    g_autofree char *contents = NULL;
    return g_file_get_contents(path, &contents, NULL, NULL) ? first_match(contents, pattern) : NULL;
}

static Text arm_core_name(Text implementer, Text part) {
    for (size_t i = 0; i < G_N_ELEMENTS(ARM_CPUS); i++) {
        if (strcmp(implementer, ARM_CPUS[i].implementer) != 0) {
            continue;
        }
        if (!ARM_CPUS[i].part) {
            return text_format("%s (part %s)", ARM_CPUS[i].name, part);
        }
        if (strcmp(part, ARM_CPUS[i].part) == 0) {
            return text_of(ARM_CPUS[i].name);
        }
    }
    return text_format("Arm-compatible (implementer %s, part %s)", implementer, part);
}

Text cpu_name(const char *cpuinfo) {
    g_autoptr(GArray) kinds = ARRAY_OF(Text);
    g_auto(GStrv) cores = g_strsplit(cpuinfo, "\n\n", 0);
    for (char **core = cores; *core; core++) {
        const Text implementer = first_match(*core, "^CPU implementer\\s*:\\s*(\\w+)");
        const Text part = first_match(*core, "^CPU part\\s*:\\s*(\\w+)");
        if (implementer && part) {
            text_add_once(kinds, arm_core_name(implementer, part));
        }
    }
    return kinds->len > 0 ? text_join(kinds, " + ")
                          : first_match(cpuinfo, "^(?:model name|Model|Hardware)\\s*:\\s*(\\S.*)$");
}

static int64_t data_cache_bytes(int32_t level) {
    for (int32_t index = 0; index < 8; index++) {
        const Text cache = text_format(FIRST_CPU "/cache/index%d", index);
        const Text kibibytes = find_in(path_join(cache, "size"), "^(\\d+)K");
        if (kibibytes && find_in(path_join(cache, "level"), text_format("^(%d)$", level)) &&
            find_in(path_join(cache, "type"), "^(Data|Unified)")) {
            return g_ascii_strtoll(kibibytes, NULL, 10) * 1024;
        }
    }
    return UNKNOWN_COUNT;
}

/* machine-id(5) asks programs to publish only a keyed hash of it. */
static Text machine_id(void) {
    static const char KEY[] = "pipebench";
    const Text id = find_in("/etc/machine-id", "^(\\w+)");
    g_autofree char *hash =
        id ? g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)KEY, strlen(KEY), id, -1) : NULL;
    return hash ? text_format("%.12s", hash) : NULL;
}

Machine this_machine(void) {
    struct utsname system = {0};
    uname(&system);
    g_autofree char *cpuinfo = NULL;
    const Text cpu = g_file_get_contents("/proc/cpuinfo", &cpuinfo, NULL, NULL) ? cpu_name(cpuinfo) : NULL;
    g_autofree char *os = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    return (Machine){.cpu = cpu ? cpu : text_of(system.machine),
                     .cores = (int32_t)sysconf(_SC_NPROCESSORS_ONLN),
                     .l1_bytes = data_cache_bytes(1),
                     .l2_bytes = data_cache_bytes(2),
                     .l3_bytes = data_cache_bytes(3),
                     .memory_bytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE),
                     .os = text_of(os ? os : system.sysname),
                     /* What follows the version number can be a builder's or a host's name. */
                     .kernel =
                         text_format("%s %.*s %s", system.sysname, (int)strspn(system.release, "0123456789."),
                                     system.release, system.machine),
                     .governor = find_in(FIRST_CPU "/cpufreq/scaling_governor", "^(\\S+)"),
                     .id = machine_id()};
}

Build this_build(void) {
    return (Build){.version = text_of(build_info.version),
                   .commit = text_of(build_info.commit),
                   .compiler = text_of(build_info.compiler),
                   .build_type = text_of(build_info.build_type),
                   .flags = text_of(build_info.flags),
                   .google_benchmark = text_of(build_info.benchmark_version),
                   .gmp = text_of(gmp_version),
                   .glib =
                       text_format("%u.%u.%u", glib_major_version, glib_minor_version, glib_micro_version),
                   .jansson = text_of(JANSSON_VERSION),
                   .sha256 = file_sha256(OWN_EXECUTABLE)};
}

Start start_now(GArray *command_line) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    double load = NAN;
    getloadavg(&load, 1);
    return (Start){.time = text_of(time),
                   .command_line = command_line,
                   .load = round(load * 100) / 100,
                   .cpu = current_cpu()};
}
