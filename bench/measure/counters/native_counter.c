/* Counts a compiled program under Callgrind, with guests/fork_server.c as its server. */
#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/counter.h"
#include "bench/measure/counters/dump.h"
#include "bench/measure/counters/native_steps.h"
#include "bench/measure/counters/protocol.h"
#include "bench/measure/counters/source_lines.h"
#include "bench/process/environment.h"

#include <unistd.h>

#define DUMPS_FOLDER EXCHANGE_FOLDER "/dumps"
#define FORK_SERVER "fork_server.so"
#define LABEL_PREFIX "Client Request: "
#define BEGINNING_OF_SAMPLE "\nfn=begin_sample\n"

static bool write_library(const Server *server, const char *library, GError **error) {
    return !library || write_guest(library, server_path(server, path_join(EXCHANGE_FOLDER, library)), error);
}

Server *fork_server_new(const Program *program, ServerCommand command, const char *library, GError **error) {
    const Text first = library ? text_format(EXCHANGE_FOLDER "/%s ", library) : "";
    g_auto(GStrv) environment = environment_with(
        command.environment, WORDS(text_format("LD_PRELOAD=%s" EXCHANGE_FOLDER "/" FORK_SERVER, first)));
    command.environment = (const char *const *)environment;
    Server *server = server_new(program->build_folder, &command, error);
    if (server && !(write_library(server, FORK_SERVER, error) && write_library(server, library, error))) {
        g_clear_pointer(&server, server_free);
    }
    return server;
}

bool callgrind_server_open(ProgramCounter *counter, const char *const *words, const char *const *variables,
                           GError **error) {
    if (!valgrind_version()) {
        counter->missing = (Cause){.code = CAUSE_NO_VALGRIND};
        return true;
    }
    /* Each process has its own dumps, or a child's would replace its parent's. Callgrind has no limit of
     * instructions, so it dumps every few million blocks, and is stopped when the dumps add up to too many.
     */
    g_autoptr(GArray) command = callgrind_command(counter->simulates);
    PUSH(Text, command, "--callgrind-out-file=" DUMPS_FOLDER "/%p");
    PUSH(Text, command, "--dump-every-bb=4000000");
    g_autoptr(GArray) readable = g_array_copy(counter->program->readable);
    add_installation(readable, AT(Text, command, 0));
    if (g_path_is_absolute(words[0])) {
        add_installation(readable, words[0]);
        /* This is an interpreter, which will be sampled. Callgrind would keep the cost of skipped jumps into
         * libraries when a sample begins. */
        PUSH(Text, command, "--skip-plt=no");
    }
    g_array_append_vals(command, words, g_strv_length((char **)words));

    g_autoptr(GArray) common = callgrind_environment();
    g_auto(GStrv) environment = environment_with(ITEMS(const Text, common), variables);
    const ServerCommand server = {.words = command,
                                  .environment = (const char *const *)environment,
                                  .readable = readable,
                                  .memory_bytes = counter->memory_limit_bytes + VALGRIND_MEMORY_BYTES};
    counter->server = fork_server_new(counter->program, server, NULL, error);
    return counter->server != NULL;
}

typedef struct {
    const Server *server;
    Tally *tally;
    int64_t limit;
    GArray *labelled; /* Of Tally, or null. */
    int32_t skipped_pid;
} DumpCollector;

/* Dumps are named PID.1, PID.2 and so on. The text is null if there is none before this one. */
static char *read_dump_before(const char *path) {
    const char *dot = strrchr(path, '.');
    if (!dot) {
        return NULL;
    }
    g_autofree char *earlier = g_strdup_printf("%.*s.%" G_GINT64_FORMAT, (int)(dot - path), path,
                                               g_ascii_strtoll(dot + 1, NULL, 10) - 1);
    char *text = NULL;
    return file_exists(earlier) && g_file_get_contents(earlier, &text, NULL, NULL) ? text : NULL;
}

/* Adds a dump to the tally that it is for. False if it must stay in the folder, as one that is not finished
 * must. A periodic dump can fall in the middle of a sample, so those stay while samples are taken. */
static bool take_dump(const DumpCollector *collector, const char *path, const char *text) {
    if (!collector->labelled) {
        return dump_read(text, collector->tally, NULL);
    }
    const char *label = strstr(text, LABEL_PREFIX);
    const uint64_t number = label ? g_ascii_strtoull(label + strlen(LABEL_PREFIX), NULL, 10) : 0;
    if (number < 1 || number > collector->labelled->len) {
        return false;
    }
    Tally *sample = &AT(Tally, collector->labelled, number - 1);
    if (!dump_read(text, sample, NULL)) {
        return false;
    }
    g_autofree char *beginning = strstr(text, BEGINNING_OF_SAMPLE) ? NULL : read_dump_before(path);
    if (beginning && !strstr(beginning, LABEL_PREFIX)) {
        dump_read(beginning, sample, NULL);
    }
    return true;
}

/* Takes the dumps that are finished out of the folder. */
static RunProgress collect_dumps(void *untyped) {
    const DumpCollector *collector = untyped;
    const Text folder = server_path(collector->server, DUMPS_FOLDER);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    RunProgress progress = RUN_UNCHANGED;
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        if (g_ascii_strtoll(name, NULL, 10) == collector->skipped_pid) {
            continue;
        }
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        if (file_exists(path) && g_file_get_contents(path, &text, NULL, NULL) &&
            take_dump(collector, path, text)) {
            unlink(path);
            progress = RUN_ADVANCED;
        }
    }
    return collector->tally->instructions > collector->limit ? RUN_OVER_LIMIT : progress;
}

/* A run that was stopped can leave dumps behind. */
static bool empty_dumps_folder(const Server *server, GError **error) {
    folder_remove(server_path(server, DUMPS_FOLDER));
    return folder_create(server_path(server, DUMPS_FOLDER), error);
}

static bool ensure_started(ProgramCounter *counter, Tally *tally, GError **error) {
    if (server_pid(counter->server) >= 0) {
        return true;
    }
    if (!empty_dumps_folder(counter->server, error) || !server_start(counter->server, tally, error)) {
        return false;
    }
    g_auto(Tally) start_up = tally_new(&(const Input){0});
    collect_dumps(&(DumpCollector){.server = counter->server, .tally = &start_up, .skipped_pid = -1});
    counter->start_up = (Tally){.instructions = start_up.instructions,
                                .cache_misses = start_up.cache_misses,
                                .branch_misses = start_up.branch_misses};
    return true;
}

static bool run_and_collect(ProgramCounter *counter, DumpCollector collector, GError **error) {
    Tally *tally = collector.tally;
    if (!ensure_started(counter, tally, error) || !empty_dumps_folder(counter->server, error)) {
        return false;
    }
    if (tally->status != STATUS_OK) {
        return true;
    }
    collector.server = counter->server;
    collector.skipped_pid = server_pid(counter->server);
    if (!server_run(counter->server, (RunWatcher){.look = collect_dumps, .context = &collector}, tally,
                    error)) {
        return false;
    }
    collect_dumps(&collector);
    return true;
}

bool callgrind_server_count(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error) {
    if (!run_and_collect(counter, (DumpCollector){.tally = tally, .limit = limit}, error)) {
        return false;
    }
    if (tally->status == STATUS_OK && tally->instructions == 0) {
        tally_fail(tally, STATUS_CRASH, (Cause){.code = CAUSE_NO_COUNTS});
    }
    tally->start_up_instructions = counter->start_up.instructions;
    tally->instructions += counter->start_up.instructions;
    tally->cache_misses += counter->start_up.cache_misses;
    tally->branch_misses += counter->start_up.branch_misses;
    return true;
}

bool callgrind_server_sample(ProgramCounter *counter, Tally *tally, GArray *labelled, GError **error) {
    return run_and_collect(counter, (DumpCollector){.tally = tally, .limit = INT64_MAX, .labelled = labelled},
                           error);
}

static Text executable_of(const ProgramCounter *counter) {
    return AT(Text, counter->program->words, 0);
}

static bool open_counter(ProgramCounter *counter, GError **error) {
    const Text executable = text_format(BUILD_FOLDER "/%s", path_name(executable_of(counter)));
    return callgrind_server_open(counter, WORDS(executable), (const char *const[]){NULL}, error);
}

static bool charge(ProgramCounter *counter, const GArray *tallies, GArray *all_series, GError **error) {
    const guint first_probed = counter->probes_every_size ? 0 : tallies->len - 1;
    return count_native_steps(counter->probed, counter->memory_limit_bytes, tallies, first_probed, error) &&
           charge_to_source_lines(executable_of(counter), counter->program->source, tallies, all_series,
                                  error);
}

const CounterOperations NATIVE_COUNTER = {
    .unit = UNIT_INSTRUCTIONS, .open = open_counter, .count = callgrind_server_count, .charge = charge};
