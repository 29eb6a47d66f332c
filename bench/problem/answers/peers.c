#include "bench/problem/answers/peers.h"

#include "bench/problem/answers/trials.h"
#include "bench/process/signals.h"

typedef enum { PEER_UNEXAMINED, PEER_SOUND, PEER_FAULTY } Standing;

typedef struct {
    Text name;
    const Program *program;
    bool decides;
    Standing standing;
} Peer;

typedef struct {
    Peer *peer;
    GBytes *output;
} PeerOutput;

static void peer_output_clear(void *element) {
    g_bytes_unref(((PeerOutput *)element)->output);
}

void peers_clear(Peers *peers) {
    g_clear_pointer(&peers->programs, g_ptr_array_unref);
    g_clear_pointer(&peers->outputs, g_hash_table_unref);
}

/* Of PeerOutput. It is null if no peer has finished that input. */
static GArray *outputs_for(const Peers *peers, const Input *input) {
    return peers->outputs ? g_hash_table_lookup(peers->outputs, input_key(input)) : NULL;
}

static void add_output(Peers *peers, const Input *input, Peer *peer, const GString *output) {
    GArray *outputs = outputs_for(peers, input);
    if (!outputs) {
        outputs = ARRAY_OF(PeerOutput);
        g_array_set_clear_func(outputs, peer_output_clear);
        g_hash_table_insert(peers->outputs, (void *)input_key(input), outputs);
    }
    PUSH(PeerOutput, outputs, {.peer = peer, .output = g_bytes_new(output->str, output->len)});
}

static bool is_known(const Peers *peers, const Program *program) {
    for (guint i = 0; i < peers->programs->len; i++) {
        if (((const Peer *)peers->programs->pdata[i])->program == program) {
            return true;
        }
    }
    return program == peers->reference->program;
}

/* `inputs` is of Input. The program gives up a family at the first input that it does not finish. */
static bool run_peer(Peers *peers, Builder *builder, const Solution *solution, const GPtrArray *inputs,
                     GError **error) {
    g_autofree char *file = g_canonicalize_filename(problem_path_of(peers->problem, solution), NULL);
    const Program *program = builder_build(builder, file, ROLE_SOLUTION, NULL);
    if (!program || is_known(peers, program)) {
        return not_interrupted(error);
    }
    Peer *peer = g_new(Peer, 1);
    *peer = (Peer){.name = solution->name, .program = program, .decides = solution->in_problem};
    g_ptr_array_add(peers->programs, peer);
    g_autoptr(GArray) given_up = ARRAY_OF(Text);
    for (guint i = 0; i < inputs->len; i++) {
        const Input *input = inputs->pdata[i];
        if (text_index(given_up, input->name) >= 0) {
            continue;
        }
        g_auto(ProcessEnd) end = {0};
        if (!run_on_input(program, input, peers->reference->limits, &end, error)) {
            return false;
        }
        if (end.status == STATUS_OK) {
            add_output(peers, input, peer, end.output);
        } else {
            PUSH(Text, given_up, input->name);
        }
    }
    return true;
}

/* Runs the programs on the designed inputs for which there is neither an answer nor an output yet. */
static bool run_on_open_inputs(Peers *peers, Builder *builder, const GArray *programs, GError **error) {
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    FOR_EACH (Input, input, peers->designed) {
        g_autoptr(GBytes) answer = NULL;
        if (!reference_answer(peers->reference, input, &answer, error)) {
            return false;
        }
        if (!answer && !outputs_for(peers, input)) {
            g_ptr_array_add(open, input);
        }
    }
    FOR_EACH (const Solution, solution, programs) {
        if (open->len > 0 && solution->file && !run_peer(peers, builder, solution, open, error)) {
            return false;
        }
    }
    return true;
}

bool peers_run(Peers *peers, Builder *builder, const GArray *others, GError **error) {
    peers->programs = g_ptr_array_new_with_free_func(g_free);
    peers->outputs = g_hash_table_new_full(text_hash, text_keys_equal, NULL, (GDestroyNotify)g_array_unref);
    /* A single program has nobody to disagree with. */
    return run_on_open_inputs(peers, builder, peers->problem->solutions, error) &&
           (others->len < 2 || run_on_open_inputs(peers, builder, others, error));
}

/* Equal outputs agree without a start of the checker. */
static bool compare(const Peers *peers, const Input *input, GBytes *output, GBytes *answer,
                    Comparison *comparison, GError **error) {
    *comparison = (Comparison){0};
    return g_bytes_equal(output, answer) ||
           compare_outputs(peers->rules, input->contents, output, answer, comparison, error);
}

/* Only a wrong output counts against a peer. `end` stays empty beyond the reference's reach. */
static bool examine_on(const Peers *peers, Peer *peer, const Input *input, ProcessEnd *end, GError **error) {
    g_autoptr(GBytes) answer = NULL;
    if (!reference_answer(peers->reference, input, &answer, error) ||
        (answer && !run_on_input(peer->program, input, peers->reference->limits, end, error))) {
        return false;
    }
    if (!answer || end->status != STATUS_OK) {
        return true;
    }
    g_autoptr(GBytes) output = g_bytes_new_static(end->output->str, end->output->len);
    Comparison comparison;
    if (!compare(peers, input, output, answer, &comparison, error)) {
        return false;
    }
    peer->standing = outputs_agree(&comparison) ? peer->standing : PEER_FAULTY;
    return true;
}

/* This takes as long as judging the peer, so it waits until the peer disagrees with somebody. */
static bool examine(Peers *peers, Peer *peer, bool *is_sound, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&peers->lock);
    FOR_EACH (const Input, input, peers->designed) {
        g_auto(ProcessEnd) end = {0};
        if (peer->standing == PEER_UNEXAMINED && !examine_on(peers, peer, input, &end, error)) {
            return false;
        }
    }
    g_auto(TrialWalk) walk = trial_walk_new(peers->problem, usual_trials());
    while (peer->standing == PEER_UNEXAMINED) {
        const Input *input = NULL;
        g_auto(ProcessEnd) end = {0};
        if (!trial_walk_next(&walk, &input, error) ||
            (input && !examine_on(peers, peer, input, &end, error))) {
            return false;
        }
        if (input) {
            trial_walk_charge(&walk, input, end.cpu_ns + end.idle_ns);
        } else {
            peer->standing = PEER_SOUND;
        }
    }
    *is_sound = peer->standing == PEER_SOUND;
    return true;
}

/* `answer` is null unless some sound solution has an output, and all such agree. `names` gets their names. */
static bool find_decision(Peers *peers, const Input *input, GBytes **answer, GArray *names, GError **error) {
    *answer = NULL;
    FOR_EACH (const PeerOutput, given, outputs_for(peers, input)) {
        bool is_sound = false;
        if (given->peer->decides && !examine(peers, given->peer, &is_sound, error)) {
            return false;
        }
        if (!is_sound) {
            continue;
        }
        *answer = *answer ? *answer : given->output;
        Comparison comparison;
        if (!compare(peers, input, given->output, *answer, &comparison, error)) {
            return false;
        }
        if (!outputs_agree(&comparison)) {
            *answer = NULL;
            return true;
        }
        PUSH(Text, names, given->peer->name);
    }
    return true;
}

/* `rival` is the first sound peer that disagrees with the output, or null. */
static bool find_rival(Peers *peers, const Input *input, GBytes *output, const Peer **rival,
                       Comparison *comparison, GError **error) {
    *rival = NULL;
    FOR_EACH (const PeerOutput, given, outputs_for(peers, input)) {
        bool is_sound = false;
        if (!compare(peers, input, output, given->output, comparison, error) ||
            (!outputs_agree(comparison) && !examine(peers, given->peer, &is_sound, error))) {
            return false;
        }
        if (is_sound) {
            *rival = given->peer;
            return true;
        }
    }
    return true;
}

bool peers_check(Peers *peers, const Input *input, GBytes *output, OutputCheck *check, GError **error) {
    const Peer *rival = NULL;
    Comparison comparison;
    if (outputs_for(peers, input) && !find_rival(peers, input, output, &rival, &comparison, error)) {
        return false;
    }
    if (!rival) {
        return true;
    }
    GBytes *answer = NULL;
    g_autoptr(GArray) deciders = ARRAY_OF(Text);
    if (!find_decision(peers, input, &answer, deciders, error)) {
        return false;
    }
    /* A checker may fail because the output is better than the solutions' own. */
    check->wrong = answer && !comparison.checker_failed;
    check->cause = comparison.objection;
    check->cause.code = check->wrong ? CAUSE_OUTVOTED : CAUSE_DISPUTED;
    check->cause.names = check->wrong ? text_join(deciders, ", ") : rival->name;
    return true;
}

GBytes *peers_answer(Peers *peers, const Input *input) {
    GBytes *answer = NULL;
    g_autoptr(GArray) names = ARRAY_OF(Text);
    return outputs_for(peers, input) && find_decision(peers, input, &answer, names, NULL) ? answer : NULL;
}
