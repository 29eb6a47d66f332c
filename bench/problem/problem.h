/* A problem as measuring sees it: its facts, its defaults, and the operations that make inputs and judge
 * outputs. Every problem has every operation. Once it is prepared, several threads may call them at once. */
#pragma once

#include "bench/problem/preset.h"
#include "bench/store/run.h"

/* One input of a problem. */
typedef struct {
    Text name; /* Its family, or the name of a designed input. This goes into the `board` column. */
    int64_t n;
    Sizes sizes;
    int64_t
        cells; /* A table solver does a fixed amount of work for each of these. It is 0 if that is unknown. */
    uint64_t nodes; /* The size of its search tree, which stops at UINT64_MAX. It is 0 if that is unknown. */
    int64_t seed;   /* What a random generator got for {seed}, or 0. */
    bool is_trial;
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
    /* If they are left out, they are those of sizes_on(n). Otherwise they must be legal, and `n` follows from
     * them. The problem's own operation always gets both. */
    Sizes sizes;
    int64_t seed;
    int32_t round; /* Rounds count from 1. A random family has another input in each. */
    bool
        whole_list; /* A fast built-in solver takes a list of inputs, so that it cannot learn one by heart. */
    bool varied;    /* It is for finding faults, so its values may be small, repeated or extreme. */
} InputRequest;

typedef struct {
    GArray *inputs; /* Of Input. It is empty if a random family had no acceptable input of that size. */
    Cause why_empty;
} InputList;

void input_list_clear(InputList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InputList, input_list_clear)

/* What a problem says of the output of a program that ended well. */
typedef struct {
    bool wrong;
    bool misprinted; /* The answer is right, but a judge would reject what was printed around it. */
    Cause cause;
    Text answer; /* What the program answered, if that is short and plain enough for checks.csv. */
} OutputCheck;

/* The round whose input is the most typical of a family at one size. The pilot tries that one. */
typedef struct {
    Text family;
    int32_t n, round;
} TypicalRound;

/* Runs and verdicts store N in 32 bits. Only `explain` takes a problem with a larger max_n. */
enum { LARGEST_STUDIED_N = 2000000000 };
enum { LARGEST_TRIAL_SEED = INT32_MAX - 1 };

/* How many small inputs a program is tried on (answers/trials.h). They end at whichever limit comes first. */
typedef struct {
    int64_t seed; /* The first trial has this seed. */
    int64_t most_inputs;
    double cpu_ns, wall_ns;
} TrialPlan;

typedef void (*ProgressCallback)(const char *stage, double share_done);
typedef bool (*InputStillFails)(const Input *input, void *context);

typedef struct Problem Problem;

/* An operation is false only if the problem itself failed, as a generator can, or was interrupted. */
typedef struct {
    /* Checks what can only be seen a while after the problem was opened, and waits for that if need be. No
     * result may be given before. */
    bool (*confirm)(const Problem *problem, GError **error);
    /* Adds to `names`, which is of Text, the families that one item of --boards stands for. */
    bool (*add_families)(const Problem *problem, const char *item, GArray *names, GError **error);
    /* Fits the problem to a run that is about to be measured, and fills `kept_files`. */
    bool (*prepare_study)(Problem *problem, const Run *run, GError **error);
    /* This comes before any program is checked. `peers`, which is of Solution, are the programs that will
     * be. They are held against each other where the problem itself does not know the answer. */
    bool (*prepare_checks)(Problem *problem, const GArray *peers, ProgressCallback progress, GError **error);
    /* Gives the legal range of one size, given those of the others that are not ANY_SIZE. It is false if
     * there is none. Only a problem with several sizes is asked, so any other may leave this out. */
    bool (*size_range)(const Problem *problem, const Sizes *sizes, size_t which, int64_t *min, int64_t *max);
    /* Adds the inputs to the list. */
    bool (*make_inputs)(const Problem *problem, const InputRequest *request, InputList *list, GError **error);
    GString *(*input_text)(const Input *input);
    /* Gives the right answer in a few words, for the CSV files, or null if nobody knows it. */
    bool (*answer)(const Problem *problem, const Input *input, Text *answer, GError **error);
    bool (*check_output)(const Problem *problem, const Input *input, const GString *output,
                         OutputCheck *check, GError **error);
    /* Adds the inputs that every solution is checked on, smallest first. */
    bool (*designed_inputs)(const Problem *problem, GArray *inputs, GError **error);
    /* Gives the trial at that place, which belongs to the problem, or null if there are not so many. */
    bool (*trial_input)(const Problem *problem, size_t index, const Input **input, GError **error);
    /* Whether the judge could pose an input that is within its sizes. */
    bool (*is_legal)(const Judge *judge, const Input *input);
    /* Asks `fails` about smaller inputs. The last one of which it says yes is the smallest. */
    void (*shrink)(const Problem *problem, const Input *failing, InputStillFails fails, void *context);
    /* Gives the right output in full, for saving beside a wrong one, or null if nobody knows it. */
    GString *(*expected_output)(const Problem *problem, const Input *input);
    /* Gives the most nodes at one depth of the search tree. It is 0 if that is unknown. */
    uint64_t (*widest_level)(const Input *input);
    /* Fills the run's untimed tables about the inputs, and `typical_rounds`, which is of TypicalRound. */
    bool (*survey)(const Problem *problem, Run *run, GArray *typical_rounds, ProgressCallback progress,
                   GError **error);
    void (*free_state)(void *state);
} ProblemOperations;

/* Where a program's instructions are counted. */
typedef struct {
    GArray *families; /* Of Text: the worst cases. */
    guint probe; /* The family at this place is counted first, and shows the sizes that a program handles. */
    GArray *sizes; /* Of int64_t, ascending. With none, the counting ladder chooses them freely. */
    double budget; /* No size is chosen that is expected to take more instructions than this. */
    guint fewest_sizes, most_sizes;
    /* The families are shapes of the first. Of the others, only the worst for a program is counted in full.
     */
    bool probes_shapes;
} CountingPlan;

struct Problem {
    ProblemFacts facts;
    int64_t min_n, max_n; /* The facts have the same range, but cut off at what a run can store. */
    GArray *solutions;    /* Of Solution: those that come with the problem, among which --solvers chooses. */
    GPtrArray *built_in_solvers; /* Of BuiltInSolver: how to run each of those that is no program. */
    int32_t first_program_style; /* The styles before this one belong to its built-in solvers. */
    const Preset *presets;       /* The list ends with a null name. */
    const Preset *usual_preset;
    const Preset *classing_preset; /* It is timed if counts leave the class of a program open. */
    CountingPlan counting;
    TrialPlan trials;         /* It may be changed until the checks are prepared. */
    GArray *own_inputs;       /* Of Input: the user's own. Each is asked for by its name, like a family. */
    Text folder;              /* The paths of its files count from here. */
    GArray *kept_files;       /* Of Text: a run keeps a copy of these files. */
    int64_t max_output_bytes; /* A program may print this much. It is 0 for the usual limit. */
    const ProblemOperations *operations;
    void *state;
};

/* It has the range of the facts, the usual budget for counting, and empty lists. The caller gives it presets.
 */
Problem *problem_new(const ProblemFacts *facts, const ProblemOperations *operations, void *state);
/* Takes a problem, or null after an error, and gives it back if its `confirm` succeeds. */
Problem *problem_confirmed(Problem *problem, GError **error);
void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

/* The nearest legal sizes. The one at the place `first` moves least, and then the others in their order. */
Sizes legal_sizes(const Problem *problem, Sizes wanted, size_t first);
/* The sizes at one point of a curve. At the problem's max_n they are those of the largest input. */
Sizes sizes_at(const Problem *problem, int64_t n);
/* The same on the curve of one family, which can end at other sizes. */
Sizes sizes_on(const Problem *problem, Text family, int64_t n);
/* Small sizes for finding faults. The main one is `n`. Each other one is drawn by itself, and is often at its
 * least. The same seed gives the same sizes. */
Sizes small_sizes_at(const Problem *problem, int64_t n, uint32_t seed);

/* Clear the list afterwards, also on an error. */
bool problem_make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                         GError **error);
/* The input as a program reads it. The caller frees it. */
GString *input_text(const Problem *problem, const Input *input);
bool problem_allows(const Problem *problem, const Judge *judge, const Input *input);
/* Of Text. `solutions` is of Solution. */
GArray *solution_names(const GArray *solutions);
/* The path of a program's file from the current directory. */
Text problem_path_of(const Problem *problem, const Solution *program);
/* The nodes of an input as a table stores them. */
int64_t known_nodes(const Input *input);
