#include "bench/cli/problems.h"

#include "bench/pipes/facts.h"
#include "bench/pipes/report/subject.h"

typedef struct {
    const ProblemFacts *(*facts)(void);
    const Subject *subject;
} BuiltInProblem;

static const BuiltInProblem PROBLEMS[] = {{.facts = pipe_facts, .subject = &PIPE_SUBJECT}};

/* A user's problem is named after its folder, and so cannot have the slash of a built-in problem's name. */
const Subject *subject_of(const ProblemFacts *problem) {
    FOR_EACH_OF (const BuiltInProblem, built_in, PROBLEMS, G_N_ELEMENTS(PROBLEMS)) {
        if (text_equal(problem->name, built_in->facts()->name)) {
            return built_in->subject;
        }
    }
    return &GENERAL_SUBJECT;
}
