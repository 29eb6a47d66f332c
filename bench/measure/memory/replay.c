#include "bench/measure/memory/replay.h"

#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/counter.h"
#include "bench/measure/counters/protocol.h"
#include "bench/measure/counters/source_lines.h"
#include "bench/measure/memory/holders.h"

#include <math.h>
#include <stdlib.h>

#define PROBE "memory_probe.so"
/* The record and the headers of the blocks take up to this much beside the program's own memory. */
#define PROBE_BYTES (256 * MIB)

/* Of a lowered sweep, the first size is replayed, and this many of the largest. Small inputs would not show a
 * product, since a table is then mostly the ends of its rows. */
enum { LARGEST_LOWERED_SIZES = 2 };
/* The libraries alone fill no more of the stack. */
enum { LIBRARY_STACK_BYTES = 8192 };
/* No call takes less of the stack, and hardly any more. */
enum { LEAST_FRAME_BYTES = 16, MOST_FRAME_BYTES = 8192 };

/* One input, which is the last size so far of a sweep. */
typedef struct {
    GArray *sweeps; /* The `memory` of a profile. */
    guint sweep, size;
    int32_t recursive_line;
    double depth;
    MemoryRecord record;
} Replayed;

typedef struct {
    const MemoryReplay *replay;
    Server *server;
    GArray *replayed; /* Of Replayed. */
} Replaying;

static void replayed_clear(void *replayed) {
    memory_record_clear(&((Replayed *)replayed)->record);
}

static Text executable_of(const MemoryReplay *replay) {
    return AT(Text, replay->program->words, 0);
}

static bool open_server(Replaying *replaying, GError **error) {
    const MemoryReplay *replay = replaying->replay;
    const Text executable = path_join(BUILD_FOLDER, path_name(executable_of(replay)));
    g_autoptr(GArray) words = PUSH(Text, ARRAY_OF(Text), executable);
    g_autoptr(GArray) environment = PUSH(Text, callgrind_environment(), "PYTHONMALLOC=malloc");
    const ServerCommand command = {.words = words,
                                   .environment = ITEMS(const Text, environment),
                                   .readable = replay->program->readable,
                                   .memory_bytes = replay->memory_limit_bytes + PROBE_BYTES};
    replaying->server = replay->counter == COUNTER_CPYTHON
                            ? python_server_new(replay->program, "memory", command, PROBE, error)
                            : fork_server_new(replay->program, command, PROBE, error);
    return replaying->server != NULL;
}

/* The record has no bytes if the run failed. */
static bool run_input(const Replaying *replaying, const InputRequest *request, ProfileSize *size,
                      MemoryRecord *record, GError **error) {
    const Problem *problem = replaying->replay->problem;
    Server *server = replaying->server;
    g_auto(InputList) list = {0};
    if (!problem_make_inputs(problem, request, &list, error)) {
        return false;
    }
    if (list.inputs->len == 0) {
        return true;
    }
    g_auto(Tally) tally = tally_new(ITEMS(const Input, list.inputs));
    tally.input = g_string_free_to_bytes(input_text(problem, ITEMS(const Input, list.inputs)));
    const Text path = server_path(server, TALLY_FILE);
    folder_remove(path);
    if ((server_pid(server) < 0 && !server_start(server, &tally, error)) ||
        (tally.status == STATUS_OK && !server_run(server, (RunWatcher){0}, &tally, error))) {
        return false;
    }
    if (tally.status != STATUS_OK || !memory_record_read(file_read(path, PROBE_BYTES, NULL), record)) {
        memory_record_clear(record);
        return true;
    }
    size->input_bytes = (double)g_bytes_get_size(tally.input);
    size->output_bytes = (double)tally.output->len;
    return true;
}

/* `sizes` is of ProfileSize. The sweep ends before an input on which the program fails. */
static bool replay_sweep(Replaying *replaying, Profile *profile, const SweepPlan *plan, const GArray *sizes,
                         GError **error) {
    const bool is_native = replaying->replay->counter == COUNTER_NATIVE;
    Sweep *sweep = add_empty_sweep(profile, profile->memory, plan);
    FOR_EACH (const ProfileSize, counted, sizes) {
        InputRequest request = {
            .family = profile->board, .n = counted->n, .seed = replaying->replay->seed, .round = 1};
        if (plan->kind != SWEEP_TOGETHER) {
            request.sizes = plan->held;
            request.sizes.of[plan->swept] = counted->n;
        }
        ProfileSize size = {.n = counted->n, .inputs = 1, .nodes = UNKNOWN_COUNT};
        Replayed replayed = {.sweeps = profile->memory,
                             .sweep = profile->memory->len - 1,
                             .size = sweep->counts.sizes->len,
                             .recursive_line = is_native ? profile->recursive_line : NO_LINE,
                             .depth = counted->depth};
        if (!run_input(replaying, &request, &size, &replayed.record, error)) {
            return false;
        }
        if (!replayed.record.bytes) {
            break;
        }
        PUSH(ProfileSize, sweep->counts.sizes, size);
        PUSH(Replayed, replaying->replayed, replayed);
    }
    if (sweep->counts.sizes->len == 0) {
        g_array_set_size(profile->memory, profile->memory->len - 1);
    } else if (plan->kind == SWEEP_TOGETHER) {
        sweep->plan.held =
            sizes_on(replaying->replay->problem, profile->board, LAST(ProfileSize, sweep->counts.sizes).n);
    }
    return true;
}

static bool replay_profile(Replaying *replaying, Profile *profile, GError **error) {
    const SweepPlan together = {.kind = SWEEP_TOGETHER,
                                .swept = main_size(&replaying->replay->problem->facts.sizes)};
    bool replayed = replay_sweep(replaying, profile, &together, profile->sizes, error);
    FOR_EACH (const Sweep, sweep, profile->sweeps) {
        g_autoptr(GArray) sizes = g_array_copy(sweep->counts.sizes);
        while (sweep->plan.kind == SWEEP_LOWERED && sizes->len > 1 + LARGEST_LOWERED_SIZES) {
            g_array_remove_index(sizes, 1);
        }
        replayed = replayed && (sweep->plan.kind == SWEEP_TOGETHER ||
                                replay_sweep(replaying, profile, &sweep->plan, sizes, error));
    }
    return replayed;
}

typedef struct {
    Text object;
    GArray *all_series;
} Addresses;

static int32_t line_of_address(const void *untyped, uint64_t address) {
    const Addresses *addresses = untyped;
    const SiteSeries *series = series_at(addresses->all_series, (Location){addresses->object, address});
    return series ? series->group.line : NO_LINE;
}

static bool find_lines(const Replaying *replaying, Addresses *addresses, GError **error) {
    const MemoryReplay *replay = replaying->replay;
    if (replay->counter != COUNTER_NATIVE) {
        return true;
    }
    g_autofree char *real_path = realpath(executable_of(replay), NULL);
    addresses->object = text_of(real_path);
    FOR_EACH (const Replayed, replayed, replaying->replayed) {
        g_autoptr(GArray) sites = ARRAY_OF(Site);
        FOR_EACH_OF (const HoldingSite, site, replayed->record.sites, replayed->record.site_count) {
            for (size_t i = 0; i < MOST_CALLERS && site->places[i] != 0; i++) {
                PUSH(Site, sites, {.location = {addresses->object, site->places[i]}});
            }
        }
        add_unseen_sites(addresses->all_series, sites);
    }
    g_autoptr(GArray) no_tallies = tallies_new();
    return charge_to_source_lines(executable_of(replay), replay->program->source, no_tallies,
                                  addresses->all_series, error);
}

/* Every sweep of a profile gets a group for every holder, at the same place. */
static void add_holder(const Replayed *replayed, const Holder *holder) {
    const GArray *known = AT(Sweep, replayed->sweeps, 0).counts.groups;
    guint place = 0;
    while (place < known->len &&
           (AT(Group, known, place).kind != holder->kind || AT(Group, known, place).line != holder->line)) {
        place++;
    }
    FOR_EACH (const Sweep, sweep, replayed->sweeps) {
        if (place == sweep->counts.groups->len) {
            PUSH(Group, sweep->counts.groups, {.kind = holder->kind, .line = holder->line, .width = 1});
        }
    }
    const Profile *counts = &AT(Sweep, replayed->sweeps, replayed->sweep).counts;
    AT(Group, counts->groups, place).executions[replayed->size] = (double)holder->bytes;
}

/* The frames of the C library hide a shallow recursion on the stack, so its depth is taken from the counts.
 */
static void add_holders(const Replayed *replayed, const Addresses *addresses) {
    g_autoptr(GArray) holders = holders_in(&replayed->record, line_of_address, addresses);
    if (replayed->recursive_line != NO_LINE) {
        PUSH(Holder, holders,
             {.kind = GROUP_FRAMES,
              .line = replayed->recursive_line,
              .bytes = llround(replayed->depth * LEAST_FRAME_BYTES)});
    }
    FOR_EACH (const Holder, holder, holders) {
        if (holder->bytes > 0) {
            add_holder(replayed, holder);
        }
    }
}

/* The stack is the recursion's unless local arrays are far larger than its frames can be. */
static void charge_stack(const Profile *profile) {
    const Profile *curve = profile->memory->len > 0 ? &AT(Sweep, profile->memory, 0).counts : NULL;
    for (guint place = 0; curve && place < curve->groups->len; place++) {
        const Group *group = &AT(Group, curve->groups, place);
        const guint top = curve->sizes->len - 1;
        const bool is_stack = group->kind == GROUP_STACK || group->kind == GROUP_ZEROS_OF_STACK;
        if (is_stack &&
            group->executions[top] <= MOST_FRAME_BYTES * AT(ProfileSize, profile->sizes, top).depth) {
            FOR_EACH (const Sweep, sweep, profile->memory) {
                AT(Group, sweep->counts.groups, place).line = profile->recursive_line;
            }
        }
    }
}

/* Where the stack lies differs from run to run, and with it a few hundred bytes. So a stack that stays small
 * is left out, and the rest repeats exactly. */
static void remove_level_stack(GArray *sweeps) {
    for (guint place = sweeps->len > 0 ? AT(Sweep, sweeps, 0).counts.groups->len : 0; place-- > 0;) {
        double most = 0;
        FOR_EACH (const Sweep, sweep, sweeps) {
            const Group *group = &AT(Group, sweep->counts.groups, place);
            FOR_EACH_OF (const double, bytes, group->executions, sweep->counts.sizes->len) {
                most = fmax(most, group->kind == GROUP_STACK ? *bytes : INFINITY);
            }
        }
        FOR_EACH (const Sweep, sweep, sweeps) {
            if (most <= LIBRARY_STACK_BYTES) {
                g_array_remove_index(sweep->counts.groups, place);
            }
        }
    }
}

/* A stored size has a total above 0. */
static void add_totals(const GArray *sweeps) {
    FOR_EACH (const Sweep, sweep, sweeps) {
        for (guint size = 0; size < sweep->counts.sizes->len; size++) {
            double total = 0;
            FOR_EACH (const Group, group, sweep->counts.groups) {
                total += group->executions[size];
            }
            AT(ProfileSize, sweep->counts.sizes, size).total = fmax(total, 1);
        }
    }
}

bool replay_for_memory(const MemoryReplay *replay, GArray *results, GError **error) {
    g_autoptr(GArray) replayed = ARRAY_OF(Replayed);
    g_array_set_clear_func(replayed, replayed_clear);
    Replaying replaying = {.replay = replay, .replayed = replayed};
    bool ran = true;
    FOR_EACH (FamilyCounts, result, results) {
        if (ran && replay->counter != COUNTER_BYTECODE && result->profile.sizes->len > 0) {
            ran = (replaying.server || open_server(&replaying, error)) &&
                  replay_profile(&replaying, &result->profile, error);
        }
    }
    server_free(replaying.server);
    g_autoptr(GArray) all_series = ARRAY_OF(SiteSeries);
    Addresses addresses = {.all_series = all_series};
    if (!ran || (replayed->len > 0 && !find_lines(&replaying, &addresses, error))) {
        return false;
    }
    FOR_EACH (const Replayed, each, replayed) {
        add_holders(each, &addresses);
    }
    FOR_EACH (const FamilyCounts, result, results) {
        remove_level_stack(result->profile.memory);
        charge_stack(&result->profile);
        add_totals(result->profile.memory);
    }
    return true;
}
