/* Judges several submissions at once. Verdicts come first: only a core that no check needs is used for
 * counting. */
#pragma once

#include "bench/study/assessment.h"

typedef struct {
    guint index; /* Its place among the submissions. */
    Submission submission;
    Text dialect;        /* What --language chose for it, or null. */
    GError *build_error; /* Why it has no checks, or null. */
    Assessment assessment;
    Run faster_run;          /* Its checks as PyPy, if it failed as CPython. Otherwise its arrays are null. */
    const Language *untried; /* PyPy, if that would have been tried but is not installed. */
    bool is_counted;
} JudgeResult;

typedef struct {
    const Language *language; /* It is null unless the user chose one. */
    int32_t jobs;
    bool counts;
} JudgeQueueOptions;

typedef struct JudgeQueue JudgeQueue;

/* Begins at once. `submissions` is of Submission. */
JudgeQueue *judge_queue_start(const Problem *problem, const GArray *submissions, JudgeQueueOptions options);

/* Waits for the next result, which lasts until the next call. It is null after the last. A submission comes
 * once when it has been checked, and again when it has been counted. Once pipebench has failed or been
 * interrupted, the work that was not finished by then is passed over. */
const JudgeResult *judge_queue_next(JudgeQueue *queue, ProgressCallback progress);

/* Drops what has not begun, waits for the rest, and frees the queue. False if any submission was not finished
 * because pipebench failed or was interrupted. */
bool judge_queue_finish(JudgeQueue *queue, GError **error);
