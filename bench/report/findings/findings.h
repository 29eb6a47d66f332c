/* What a run found, as data. The report, the terminal, the LaTeX macros and claims.csv all render these. The
 * other files of this folder each add the findings on a few topics. */
#pragma once

#include "bench/report/findings/claims.h"

typedef struct {
    const char *name;
    Value value;
} Fact;

/* Facts that belong in one sentence or one row. The templates have a section with the words for each topic.
 */
typedef struct {
    const char *topic;
    GArray *facts;
} Finding;

/* bench/report/subject.h defines it. */
typedef struct Subject Subject;

typedef struct {
    const Analysis *analysis;
    const Subject *subject;
    GArray *topics; /* Of Text: all that were looked for, whether or not anything was found. */
    GArray *findings, *claims;
} Findings;

/* Has nothing yet. `analysis` must outlive the result. */
Findings findings_new(const Analysis *analysis, const Subject *subject);
void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)

/* A topic is declared before anything is found on it, so that the templates can tell a topic without findings
 * from a misspelt one: DECLARE_TOPICS(findings, "ratio", "crossover"). */
#define DECLARE_TOPICS(findings, ...) declare_topics(findings, (const char *const[]){__VA_ARGS__, NULL})
void declare_topics(Findings *findings, const char *const *topics);

/* Adds a finding: FIND(findings, "ratio", {"n", SIZE(16)}, ...). */
#define FIND(findings, topic, ...)                                                                           \
    add_finding(findings, topic, (const Fact[]){__VA_ARGS__}, sizeof((Fact[]){__VA_ARGS__}) / sizeof(Fact))
void add_finding(Findings *findings, const char *topic, const Fact *facts, size_t count);

/* Adds more facts to the latest finding. */
#define ADD_FACTS(findings, ...)                                                                             \
    add_facts(findings, (const Fact[]){__VA_ARGS__}, sizeof((Fact[]){__VA_ARGS__}) / sizeof(Fact))
void add_facts(Findings *findings, const Fact *facts, size_t count);

/* Adds to the latest finding the facts with which the block "members" lists `names` (of Text, at least one).
 */
void add_members(Findings *findings, const GArray *names);

/* Adds a finding whose first facts name the solution and the input family of `result`. */
#define FIND_ABOUT(findings, topic, result, ...)                                                             \
    FIND(findings, topic, {"solver", NAME((result)->solution->name)}, {"board", BOARD((result)->board)},     \
         {"is_process", FLAG(is_process((result)->solution))}, {"is_random", FLAG((result)->random_inputs)}, \
         __VA_ARGS__)

/* Adds a claim: CLAIM(findings, .kind = CLAIM_TIME, .about = result, ...). */
#define CLAIM(findings, ...) add_claim((findings)->claims, (Claim){__VA_ARGS__})
