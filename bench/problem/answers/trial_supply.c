#include "bench/problem/answers/trial_supply.h"

#include "bench/problem/answers/batch.h"
#include "bench/problem/answers/check_inputs.h"
#include "bench/problem/answers/trials.h"

#include <math.h>

/* Trials are made in rounds that double in size, since a wrong program often needs only a few. */
enum { FIRST_ROUND = 32, LARGEST_ROUND = 256 };
/* A lane is given up after this many inputs in a row that were made before. */
enum { REPEATS_TO_GIVE_UP = 20 };
/* Generators and the reference get this much CPU time, or more if the user asks for longer trials. */
#define MAKING_NS (10 * SECOND_NS)
#define SUPPLY_BYTES (256 * MIB)

struct TrialSupply {
    const Problem *problem;
    const Generator *generators;
    Reference *reference;
    GMutex lock;
    GPtrArray *inputs;   /* Of Input. */
    GHashTable *made;    /* The contents of every input so far. */
    GHashTable *repeats; /* From a lane to the number of its latest inputs that were of no use. */
    Allowance allowance;
    int64_t bytes;
    int64_t seed;                    /* This is the generator's seed for the next trial. */
    int64_t next_step[MAX_FAMILIES]; /* A fixed family goes through every N from the smallest. */
    bool has_ended;
};

typedef struct {
    InputRequest request;
    int64_t seed;
    Text lane;
    Input input;
    bool is_answered;
    double cpu_ns;
} Trial;

/* Some trials of one family, which one thread makes. */
typedef struct {
    const Generator *generator;
    GArray *trials; /* Of Trial. */
    GError *error;
} Share;

static void free_input(void *input) {
    input_clear(input);
    g_free(input);
}

TrialSupply *trial_supply_new(const Problem *problem, const Generator *generators, Reference *reference,
                              const GArray *designed) {
    TrialSupply *supply = g_new(TrialSupply, 1);
    const double asked_ns = problem->trials.cpu_ns * g_get_num_processors();
    *supply = (TrialSupply){
        .problem = problem,
        .generators = generators,
        .reference = reference,
        .inputs = g_ptr_array_new_with_free_func(free_input),
        .made = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .repeats = g_hash_table_new(text_hash, text_keys_equal),
        .allowance = allowance_new(isinf(problem->trials.wall_ns) ? MAKING_NS : fmax(MAKING_NS, asked_ns)),
        .seed = 1 + (int64_t)(((uint64_t)problem->trials.seed - 1) % LARGEST_TRIAL_SEED)};
    FOR_EACH (const Input, input, designed) {
        g_hash_table_add(supply->made, g_bytes_ref(input->contents));
    }
    return supply;
}

void trial_supply_free(TrialSupply *supply) {
    g_ptr_array_unref(supply->inputs);
    g_hash_table_unref(supply->made);
    g_hash_table_unref(supply->repeats);
    allowance_clear(&supply->allowance);
    g_free(supply);
}

static int32_t repeats_in(const TrialSupply *supply, Text lane) {
    return GPOINTER_TO_INT(g_hash_table_lookup(supply->repeats, lane));
}

/* A seed decides its trial and the seed after it, so the seed of a failure starts with that very input, and
 * any other seed starts a different series. The step is that of Park and Miller's generator. It is false if
 * the trial's lane is closed. */
static bool draw_trial(TrialSupply *supply, size_t *family_place, Trial *trial) {
    const Problem *problem = supply->problem;
    const int64_t seed = supply->seed;
    supply->seed = seed * 48271 % (LARGEST_TRIAL_SEED + 1);
    *family_place = (size_t)seed % problem->facts.family_count;
    const InputFamily *family = &problem->facts.families[*family_place];
    const int64_t n = family->random ? small_size(&problem->facts, (size_t)seed / problem->facts.family_count)
                                     : problem->min_n + supply->next_step[*family_place]++;
    *trial = (Trial){.request = {.family = family->name,
                                 .n = n,
                                 .sizes = small_sizes_at(problem, n, (uint32_t)seed),
                                 .varied = true,
                                 .seed = (seed - 1) / MAX_ROUNDS + 1,
                                 .round = (int32_t)((seed - 1) % MAX_ROUNDS + 1)},
                     .seed = seed,
                     .lane = lane_of(family->name, family->random, n)};
    return !family->primes_of && !family->corner_of && n <= problem->max_n &&
           allowance_covers(&supply->allowance, trial->lane) &&
           repeats_in(supply, trial->lane) < REPEATS_TO_GIVE_UP;
}

static void trial_clear(void *trial) {
    input_clear(&((Trial *)trial)->input);
}

static void share_clear(void *untyped) {
    Share *share = untyped;
    g_array_unref(share->trials);
    g_clear_error(&share->error);
}

static bool generate_in_batch(Share *share) {
    const Generator *generator = share->generator;
    g_autoptr(GArray) runs = batch_new();
    PUSH(BatchRun, runs, {.arguments = generator_arguments(generator, &generator->trial_sizes, 1)});
    FOR_EACH (const Trial, trial, share->trials) {
        const int64_t seed = generator->random ? trial->seed : 1;
        PUSH(BatchRun, runs, {.arguments = generator_arguments(generator, &trial->request.sizes, seed)});
    }
    if (!batch_run(generator->command.program, &generator->command, generator->trial, runs, &share->error)) {
        return false;
    }
    BatchRun *run = &AT(BatchRun, runs, 1);
    FOR_EACH (Trial, trial, share->trials) {
        trial->cpu_ns += run->cpu_ns;
        trial->input = (Input){.name = trial->request.family,
                               .n = trial->request.n,
                               .sizes = trial->request.sizes,
                               .seed = generator->random ? trial->seed : 0,
                               .contents = g_steal_pointer(&run->output)};
        run++;
    }
    return true;
}

static bool generate(const Problem *problem, Share *share) {
    if (gains_from_batch(share->generator->command.program) && !generate_in_batch(share)) {
        return false;
    }
    FOR_EACH (Trial, trial, share->trials) {
        if (trial->input.contents) {
            continue;
        }
        const double before_ns = helpers_cpu_ns();
        g_auto(InputList) list = {0};
        if (!problem_make_inputs(problem, &trial->request, &list, &share->error)) {
            return false;
        }
        trial->input = input_copy(ITEMS(const Input, list.inputs));
        trial->cpu_ns += helpers_cpu_ns() - before_ns;
    }
    return true;
}

static bool answer_in_batch(Reference *reference, Share *share) {
    g_autoptr(GArray) runs = batch_new();
    PUSH(BatchRun, runs, {.input = g_bytes_ref(reference->smallest_input)});
    FOR_EACH (const Trial, trial, share->trials) {
        PUSH(BatchRun, runs, {.input = g_bytes_ref(trial->input.contents)});
    }
    if (!batch_run(reference->program, NULL, reference->smallest_answer, runs, &share->error)) {
        return false;
    }
    const BatchRun *run = &AT(BatchRun, runs, 1);
    FOR_EACH (Trial, trial, share->trials) {
        trial->cpu_ns += run->cpu_ns;
        if (run->output) {
            reference_remember(reference, &trial->input, run->output);
        }
        run++;
    }
    return true;
}

static void make_share(void *untyped_share, void *untyped_supply) {
    Share *share = untyped_share;
    const TrialSupply *supply = untyped_supply;
    if (share->trials->len == 0 || !generate(supply->problem, share) ||
        (gains_from_batch(supply->reference->program) && !answer_in_batch(supply->reference, share))) {
        return;
    }
    FOR_EACH (Trial, trial, share->trials) {
        const double before_ns = helpers_cpu_ns();
        g_autoptr(GBytes) answer = NULL;
        if (!reference_answer(supply->reference, &trial->input, &answer, &share->error)) {
            return;
        }
        trial->is_answered = answer != NULL;
        trial->cpu_ns += helpers_cpu_ns() - before_ns;
    }
}

static void take_trial(TrialSupply *supply, const Trial *trial) {
    allowance_charge(&supply->allowance, trial->lane, trial->cpu_ns);
    const bool is_useful = trial->is_answered && !g_hash_table_contains(supply->made, trial->input.contents);
    const int32_t repeats = is_useful ? 0 : repeats_in(supply, trial->lane) + 1;
    g_hash_table_insert(supply->repeats, (void *)trial->lane, GINT_TO_POINTER(repeats));
    if (is_useful) {
        Input input = input_copy(&trial->input);
        input.is_trial = true;
        g_hash_table_add(supply->made, g_bytes_ref(input.contents));
        g_ptr_array_add(supply->inputs, g_memdup2(&input, sizeof input));
        supply->bytes += (int64_t)g_bytes_get_size(input.contents);
    }
}

/* Where a trial lies among the shares. */
typedef struct {
    guint share, trial;
} Place;

/* Fills `shares` with one for each family and core, and `places` with the trials in the order of their seeds.
 */
static void draw_round(TrialSupply *supply, GArray *shares, GArray *places) {
    /* If this many draws for each wanted trial find no open lane, none is left. */
    enum { DRAWS_A_TRIAL = 50 };
    const guint cores = g_get_num_processors();
    for (size_t i = 0; i < supply->problem->facts.family_count * cores; i++) {
        PUSH(Share, shares, {.generator = &supply->generators[i / cores], .trials = ARRAY_OF(Trial)});
        g_array_set_clear_func(LAST(Share, shares).trials, trial_clear);
    }
    const guint wanted = CLAMP(supply->inputs->len, FIRST_ROUND, LARGEST_ROUND);
    for (guint draw = 0; draw < wanted * DRAWS_A_TRIAL && places->len < wanted; draw++) {
        size_t family = 0;
        Trial trial;
        if (draw_trial(supply, &family, &trial)) {
            /* A share that is too small would not repay the start of Python. */
            const guint share = (guint)family * cores + places->len / (FIRST_ROUND / 2) % cores;
            PUSH(Place, places, {.share = share, .trial = AT(Share, shares, share).trials->len});
            PUSH(Trial, AT(Share, shares, share).trials, trial);
        }
    }
}

static bool make_round(TrialSupply *supply, GError **error) {
    g_autoptr(GArray) shares = ARRAY_OF(Share);
    g_array_set_clear_func(shares, share_clear);
    g_autoptr(GArray) places = ARRAY_OF(Place);
    draw_round(supply, shares, places);
    for_each_in_parallel(shares, make_share, supply);
    FOR_EACH (Share, share, shares) {
        if (share->error) {
            g_propagate_error(error, g_steal_pointer(&share->error));
            return false;
        }
    }
    FOR_EACH (const Place, place, places) {
        take_trial(supply, &AT(Trial, AT(Share, shares, place->share).trials, place->trial));
    }
    supply->has_ended = places->len == 0 || supply->bytes > SUPPLY_BYTES;
    return true;
}

bool trial_supply_get(TrialSupply *supply, size_t index, const Input **input, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&supply->lock);
    while (index >= supply->inputs->len && !supply->has_ended) {
        if (!make_round(supply, error)) {
            return false;
        }
    }
    *input = index < supply->inputs->len ? supply->inputs->pdata[index] : NULL;
    return true;
}
