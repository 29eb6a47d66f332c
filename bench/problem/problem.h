/* A problem as measuring sees it: its facts, and the operations that make inputs and judge outputs.
 * pipes/problem.h gives 17070, and folder.h the problem of a user.
 * Every operation may be called from several threads at once. */
#pragma once

#include "bench/store/run.h"

/* One input of a problem. */
typedef struct {
    Text name; /* Its family, or the name of a designed input. This goes into the `board` column. */
    int64_t n;
    uint64_t nodes; /* The size of its search tree, which stops at UINT64_MAX. It is 0 if that is unknown. */
    bool adversarial; /* It is designed to be slow, and the real judge may have nothing like it. */
    GBytes *contents; /* This is in the problem's own form; input_text gives what a program reads. */
} Input;

/* The copy shares the contents, and must be cleared too. */
Input input_copy(const Input *input);
void input_clear(Input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)
/* An empty array of Input, which clears the inputs that it holds. */
GArray *inputs_new(void);

/* The same request always gives the same inputs. */
typedef struct {
    Text family;
    int64_t n;
    int64_t seed;
    int32_t round; /* Rounds count from 1. A random family has another input in each. */
    bool
        whole_list; /* A fast built-in solver takes a list of inputs, so that it cannot learn one by heart. */
} InputRequest;

typedef struct {
    GArray *inputs; /* Of Input. It is empty if a random family had no acceptable input of that size. */
    Text why_empty;
} InputList;

void input_list_clear(InputList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InputList, input_list_clear)

/* What a problem says of the output of a program that ended well. */
typedef struct {
    bool wrong;
    bool misprinted; /* The answer is right, but a judge would reject what was printed around it. */
    Cause cause;
    Text answer; /* What the program answered, if that is short and plain enough for checks.csv. */
    Text note;
} OutputCheck;

/* The round whose input is the most typical of a family at one size. The pilot tries that one. */
typedef struct {
    Text family;
    int32_t n, round;
} TypicalRound;

typedef void (*ProgressCallback)(const char *stage, double share_done);
typedef bool (*InputStillFails)(const Input *input, void *context);

typedef struct Problem Problem;

/* An operation is false only if the problem itself failed, as a generator can, or was interrupted. */
typedef struct {
    /* Adds the inputs to the list. */
    bool (*make_inputs)(const Problem *problem, const InputRequest *request, InputList *list, GError **error);
    GString *(*input_text)(const Input *input);
    /* Gives the right answer in a few words, for the CSV files, or null if nobody knows it. */
    bool (*answer)(const Problem *problem, const Input *input, Text *answer, GError **error);
    bool (*check_output)(const Problem *problem, const Input *input, const GString *output,
                         OutputCheck *check, GError **error);
    /* Adds the inputs that every solution is checked on, smallest first. */
    bool (*designed_inputs)(const Problem *problem, GArray *inputs, GError **error);

    /* Each operation from here on may be null. */

    /* Whether the judge could pose an input that is within its sizes. */
    bool (*is_legal)(const Judge *judge, const Input *input);
    /* Asks `fails` about smaller inputs. The last one of which it says yes is the smallest. */
    void (*shrink)(const Problem *problem, const Input *failing, InputStillFails fails, void *context);
    /* Gives the right output in full, for saving beside a wrong one, or null. */
    GString *(*expected_output)(const Problem *problem, const Input *input);
    /* Gives the most nodes at one depth of the search tree. A problem with built-in searches needs it. */
    uint64_t (*widest_level)(const Input *input);
    /* Fills the run's untimed tables about the inputs, and `typical_rounds`, which is of TypicalRound. */
    bool (*survey)(const Problem *problem, Run *run, GArray *typical_rounds, ProgressCallback progress,
                   GError **error);
    void (*free_state)(void *state);
} ProblemOperations;

struct Problem {
    ProblemFacts facts;
    int64_t min_n, max_n;        /* The facts have the same range, but cut off at what a run can store. */
    GArray *worst_case_families; /* Of Text: the families on which a program is counted. */
    /* The sizes at which it is counted there, ascending and up to a 0. If this is null, they are chosen
     * freely. */
    const int64_t *counted_sizes;
    /* One of those families, or null. Its answers are small but need all of the input, so a right answer
     * shows that a program can handle the size. */
    Text probe_family;
    GArray *own_inputs;       /* Of Input: the user's own. Each is asked for by its name, like a family. */
    Text folder;              /* A user's problem was read from here. It is null for a built-in one. */
    int64_t max_output_bytes; /* A program may print this much. It is 0 for the usual limit. */
    const ProblemOperations *operations;
    void *state;
};

/* It has the range of the facts, and no worst-case families yet. */
Problem *problem_new(const ProblemFacts *facts, const ProblemOperations *operations, void *state);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

/* Clear the list afterwards, also on an error. */
bool problem_make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                         GError **error);
/* The input as a program reads it. The caller frees it. */
GString *input_text(const Problem *problem, const Input *input);
bool problem_allows(const Problem *problem, const Judge *judge, const Input *input);
/* The path of a program's file from the current directory. */
Text problem_path_of(const Problem *problem, const Solution *program);
/* The nodes of an input as a table stores them. */
int64_t known_nodes(const Input *input);
