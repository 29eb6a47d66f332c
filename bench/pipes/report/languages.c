#include "bench/pipes/report/languages.h"

#include "bench/report/findings/cited.h"
#include "bench/report/findings/ratios.h"

static const char *const ALGORITHMS[] = {"dp", "memo", "bfs", "dfs"};

typedef struct {
    const char *name;      /* It ends the names of the programs, and is the fact with a verdict. */
    const char *time_fact; /* The fact with the time of a pass. */
} StudiedLanguage;

static const StudiedLanguage STUDIED_LANGUAGES[] = {{.name = "cpp", .time_fact = "cpp_time"},
                                                    {.name = "java", .time_fact = "java_time"},
                                                    {.name = "python", .time_fact = "python_time"},
                                                    {.name = "pypy", .time_fact = "pypy_time"}};

#define FOR_EACH_LANGUAGE(language)                                                                          \
    FOR_EACH_OF (const StudiedLanguage, language, STUDIED_LANGUAGES, G_N_ELEMENTS(STUDIED_LANGUAGES))

/* The preset names its programs algorithm-language. Returns the result on open boards, or null. */
static const FamilyResult *example(const Findings *findings, const char *algorithm, const char *language) {
    const FamilyResult *result =
        result_of(findings->analysis, text_format("%s-%s", algorithm, language), "open");
    return result && result->solution->example ? result : NULL;
}

static Verdict verdict_on(const Findings *findings, const FamilyResult *result, const Judge *judge) {
    return verdict_of(findings->analysis->run, result ? result->solution->name : NULL, judge);
}

/* Finds a row of the table of algorithm against language. */
static void find_row(Findings *findings, const char *algorithm, const Judge *judge) {
    FIND(findings, "algorithm", {"name", NAME(algorithm)}, {"judge", NAME(judge->name)});
    FOR_EACH_LANGUAGE(language) {
        const Verdict verdict = verdict_on(findings, example(findings, algorithm, language->name), judge);
        ADD_FACTS(findings, {language->name, CODE(VERDICT_CODES[verdict.kind])},
                  {language->time_fact,
                   ROUNDED(FORM_TIME, verdict.kind == VERDICT_PASSES ? verdict.time_ns : NAN, 2)});
    }
}

static Value bytes_per_node(const FamilyResult *search) {
    return ROUNDED(FORM_NUMBER, round(memory_per_node(search) * 10) / 10, 2);
}

/* Only a language in which BFS did time out and DFS did pass can say why that happens. */
static void compare_searches(Findings *findings, const FamilyResult *bfs, const FamilyResult *dfs) {
    const Judge *judge = main_judge(&findings->analysis->run->problem);
    const Value dialect = NAME(bfs->solution->dialect);
    const Value bfs_cost = cited(FORM_TIME, bfs->time_projector.unit_cost);
    const Value dfs_cost = cited(FORM_TIME, dfs->time_projector.unit_cost);
    if (bfs_cost.estimate.value > 0 && dfs_cost.estimate.value > 0) {
        FIND(findings, "node_costs", {"dialect", dialect}, {"bfs_cost", bfs_cost}, {"dfs_cost", dfs_cost},
             {"bfs_bytes", bytes_per_node(bfs)}, {"dfs_bytes", bytes_per_node(dfs)});
    }
    const Verdict of_bfs = verdict_on(findings, bfs, judge);
    const Verdict of_dfs = verdict_on(findings, dfs, judge);
    const bool dfs_passes = of_dfs.kind == VERDICT_PASSES;
    if (of_bfs.kind == VERDICT_TOO_SLOW && dfs_passes) {
        FIND(findings, "only_dfs_passes", {"dialect", dialect});
    }
}

/* Sets the better algorithm in the slowest language against the worse one in the fastest. */
static void find_race(Findings *findings) {
    const FamilyResult *table = example(findings, "dp", "python");
    const FamilyResult *search = example(findings, "dfs", "cpp");
    if (!table || !search) {
        return;
    }
    const Crossover crossover = crossover_of(times_of(search), times_of(table));
    const bool is_decided = crossover.loses_from_n > 0 &&
                            !start_up_decides(findings->analysis, search, table->solution, crossover.last_n);
    FIND(findings, "language_race", {"wins_from", SIZE(is_decided ? crossover.loses_from_n : 0)},
         {"last_n", SIZE(crossover.last_n)}, {"only_last", FLAG(crossover.loses_from_n == crossover.last_n)});
    CLAIM(findings, .kind = CLAIM_SLOWER_FROM, .about = search, .rival = table->solution,
          .scope = SCOPE_MACHINE, .value = SIZE(crossover.loses_from_n));
}

void find_languages(Findings *findings) {
    DECLARE_TOPICS(findings, "algorithm", "node_costs", "only_dfs_passes", "language_race");
    bool has_examples = false;
    FOR_EACH_LANGUAGE(language) {
        const FamilyResult *bfs = example(findings, "bfs", language->name);
        const FamilyResult *dfs = example(findings, "dfs", language->name);
        if (bfs && dfs) {
            compare_searches(findings, bfs, dfs);
            has_examples = true;
        }
    }
    if (!has_examples) {
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
        FOR_EACH_JUDGE (judge, &findings->analysis->run->problem) {
            find_row(findings, ALGORITHMS[i], judge);
        }
    }
    find_race(findings);
}
