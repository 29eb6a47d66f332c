/* Judges several submissions at once, and hands back their results in the order in which they were given. */
#pragma once

#include "bench/study/assessment.h"

typedef struct {
    Submission submission;
    Text dialect;        /* What --language chose for it, or null. */
    GError *build_error; /* Why it could not be built, or null. */
    Run run;
    Run faster_run;          /* Its checks as PyPy, if it failed as CPython. Otherwise its arrays are null. */
    const Language *untried; /* PyPy, if that would have been tried but is not installed. */
    Counterexample counterexample; /* That of `run`. */
} JudgeResult;

typedef struct JudgeQueue JudgeQueue;

/* Begins at once, with `jobs` threads. `submissions` is of Submission, and `chosen` may be null. */
JudgeQueue *judge_queue_start(const Problem *problem, const GArray *submissions, const Language *chosen,
                              int32_t jobs);

/* Waits for the next result, which lasts until the next call. It is null after the last. Once pipebench has
 * failed or been interrupted, the submissions that were not finished by then are passed over. */
const JudgeResult *judge_queue_next(JudgeQueue *queue, ProgressCallback progress);

/* Drops what has not begun, waits for the rest, and frees the queue. False if any submission was not finished
 * because pipebench failed or was interrupted. */
bool judge_queue_finish(JudgeQueue *queue, GError **error);
