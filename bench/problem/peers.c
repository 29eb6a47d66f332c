#include "bench/problem/peers.h"

#include "bench/process/signals.h"

/* A peer must be right on this many of the largest inputs that the reference can answer. */
enum { INPUTS_TO_EARN_A_VOTE = 12 };

typedef struct {
    Text name, file;
} Peer;

/* One peer's output for one input. */
typedef struct {
    Text voter;
    GBytes *output;
} Vote;

static void vote_clear(void *vote) {
    g_bytes_unref(((Vote *)vote)->output);
}

Peers peers_new(void) {
    return (Peers){
        .programs = ARRAY_OF(Peer),
        .ballots = g_hash_table_new_full(text_hash, text_keys_equal, NULL, (GDestroyNotify)g_array_unref)};
}

void peers_clear(Peers *peers) {
    g_clear_pointer(&peers->programs, g_array_unref);
    g_clear_pointer(&peers->ballots, g_hash_table_unref);
}

void peers_add(Peers *peers, Text name, Text file) {
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    PUSH(Peer, peers->programs, {.name = name, .file = text_of(absolute)});
}

static void cast_vote(Peers *peers, const Input *input, Text voter, GBytes *output) {
    void *key = (void *)input_key(input);
    GArray *ballot = g_hash_table_lookup(peers->ballots, key);
    if (!ballot) {
        ballot = ARRAY_OF(Vote);
        g_array_set_clear_func(ballot, vote_clear);
        g_hash_table_insert(peers->ballots, key, ballot);
    }
    PUSH(Vote, ballot, {.voter = voter, .output = g_bytes_ref(output)});
}

/* The inputs, and what is needed to run peers on them. */
typedef struct {
    Reference *reference;
    const OutputRules *rules;
    GPtrArray *answered, *unanswered; /* Of Input: those within the reference's reach, and those beyond it. */
} Voting;

/* `output` is null unless the program ended well. */
static bool output_of(const Voting *voting, const Program *program, const Input *input, GBytes **output,
                      GError **error) {
    g_auto(ProcessEnd) end = {0};
    if (!run_on_input(program, input, voting->reference->limits, &end, error)) {
        return false;
    }
    *output = end.status == STATUS_OK ? g_bytes_new(end.output->str, end.output->len) : NULL;
    return true;
}

/* Equal outputs agree without a start of the checker. */
static bool compare_votes(const OutputRules *rules, const Input *input, GBytes *output, GBytes *answer,
                          Comparison *comparison, GError **error) {
    *comparison = (Comparison){0};
    return g_bytes_equal(output, answer) ||
           compare_outputs(rules, input->contents, output, answer, comparison, error);
}

/* Stops at the first input that the program does not finish, since the later ones are larger. */
static bool find_whether_trusted(const Voting *voting, const Program *program, bool *trusted,
                                 GError **error) {
    *trusted = true;
    const guint count = voting->answered->len;
    for (guint i = count - MIN(count, INPUTS_TO_EARN_A_VOTE); i < count && *trusted; i++) {
        const Input *input = voting->answered->pdata[i];
        g_autoptr(GBytes) output = NULL;
        g_autoptr(GBytes) answer = NULL;
        if (!output_of(voting, program, input, &output, error) ||
            !reference_answer(voting->reference, input, &answer, error)) {
            return false;
        }
        if (!output || !answer) {
            return true;
        }
        Comparison comparison;
        if (!compare_votes(voting->rules, input, output, answer, &comparison, error)) {
            return false;
        }
        *trusted = outputs_agree(&comparison);
    }
    return true;
}

static bool take_votes_of(Peers *peers, const Voting *voting, Text voter, const Program *program,
                          GError **error) {
    bool trusted = false;
    if (!find_whether_trusted(voting, program, &trusted, error)) {
        return false;
    }
    g_autoptr(GArray) given_up = ARRAY_OF(Text);
    for (guint i = 0; trusted && i < voting->unanswered->len; i++) {
        const Input *input = voting->unanswered->pdata[i];
        if (text_index(given_up, input->name) >= 0) {
            continue;
        }
        g_autoptr(GBytes) output = NULL;
        if (!output_of(voting, program, input, &output, error)) {
            return false;
        }
        if (output) {
            cast_vote(peers, input, voter, output);
        } else {
            PUSH(Text, given_up, input->name);
        }
    }
    return true;
}

bool peers_vote(Peers *peers, Builder *builder, Reference *reference, const OutputRules *rules,
                const GArray *inputs, GError **error) {
    g_autoptr(GPtrArray) answered = g_ptr_array_new();
    g_autoptr(GPtrArray) unanswered = g_ptr_array_new();
    FOR_EACH (Input, input, inputs) {
        g_autoptr(GBytes) answer = NULL;
        if (!reference_answer(reference, input, &answer, error)) {
            return false;
        }
        g_ptr_array_add(answer ? answered : unanswered, input);
    }
    if (unanswered->len == 0) {
        return true;
    }
    const Voting voting = {
        .reference = reference, .rules = rules, .answered = answered, .unanswered = unanswered};
    FOR_EACH (const Peer, peer, peers->programs) {
        const Program *program = builder_build(builder, peer->file, ROLE_SOLUTION, NULL);
        const bool may_vote = program && program != reference->program;
        if (may_vote && !take_votes_of(peers, &voting, peer->name, program, error)) {
            return false;
        }
    }
    return not_interrupted(error);
}

/* Adds to `voters`, which is of Text, each peer whose output is as good as `answer`. */
static bool find_supporters(const GArray *ballot, const OutputRules *rules, const Input *input,
                            GBytes *answer, GArray *voters, GError **error) {
    FOR_EACH (const Vote, vote, ballot) {
        Comparison comparison = {0};
        if (!compare_votes(rules, input, vote->output, answer, &comparison, error)) {
            return false;
        }
        if (outputs_agree(&comparison)) {
            PUSH(Text, voters, vote->voter);
        }
    }
    return true;
}

bool peers_check(const Peers *peers, const OutputRules *rules, const Input *input, GBytes *output,
                 OutputCheck *check, GError **error) {
    const GArray *ballot = g_hash_table_lookup(peers->ballots, input_key(input));
    if (!ballot) {
        return true;
    }
    guint votes_for = 0;
    g_autoptr(GArray) most_against = ARRAY_OF(Text);
    Cause objection = {0};
    FOR_EACH (const Vote, vote, ballot) {
        Comparison comparison = {0};
        if (!compare_votes(rules, input, output, vote->output, &comparison, error)) {
            return false;
        }
        if (outputs_agree(&comparison)) {
            votes_for++;
            continue;
        }
        g_autoptr(GArray) supporters = ARRAY_OF(Text);
        if (!find_supporters(ballot, rules, input, vote->output, supporters, error)) {
            return false;
        }
        if (supporters->len > most_against->len) {
            g_array_unref(most_against);
            most_against = g_steal_pointer(&supporters);
            objection = comparison.objection;
        }
    }
    if (objection.code != CAUSE_NONE) {
        check->wrong = most_against->len > votes_for;
        check->cause = objection;
        check->cause.code = check->wrong ? CAUSE_OUTVOTED : CAUSE_DISPUTED;
        check->cause.names = text_join(most_against, ", ");
    }
    return true;
}

GBytes *peers_answer(const Peers *peers, const OutputRules *rules, const Input *input) {
    const GArray *ballot = g_hash_table_lookup(peers->ballots, input_key(input));
    if (!ballot) {
        return NULL;
    }
    GBytes *best = NULL;
    guint most_supporters = 0;
    FOR_EACH (const Vote, vote, ballot) {
        g_autoptr(GArray) supporters = ARRAY_OF(Text);
        if (find_supporters(ballot, rules, input, vote->output, supporters, NULL) &&
            supporters->len > most_supporters) {
            best = vote->output;
            most_supporters = supporters->len;
        }
    }
    return best;
}
