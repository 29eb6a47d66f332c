#include "bench/report/pipes/languages.h"

#include "bench/pipes/search_tree.h"

static const char *const ALGORITHMS[] = {"dp", "memo", "bfs", "dfs"};
static const char *const LANGUAGE_KEYS[] = {"cpp", "java", "python", "pypy"};

static const FamilyResult *example(const Findings *findings, const char *algorithm, const char *language) {
    const FamilyResult *result =
        result_of(findings->analysis, text_format("%s-%s", algorithm, language), "open");
    return result && result->solution->example ? result : NULL;
}

/* A row of the table of algorithm against language. */
static void find_row(Findings *findings, const char *algorithm, const Judge *judge) {
    static const char *const TIMES[] = {"cpp_time", "java_time", "python_time", "pypy_time"};
    FIND(findings, "algorithm", {"name", NAME(algorithm)}, {"judge", NAME(judge->name)});
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGE_KEYS); i++) {
        const FamilyResult *result = example(findings, algorithm, LANGUAGE_KEYS[i]);
        const Verdict verdict =
            verdict_of(findings->analysis->run, result ? result->solution->name : NULL, judge);
        GArray *facts = LAST(Finding, findings->findings).facts;
        PUSH(Fact, facts, {LANGUAGE_KEYS[i], CODE(VERDICT_CODES[verdict.kind])});
        PUSH(Fact, facts,
             {TIMES[i], ROUNDED(FORM_TIME, verdict.kind == VERDICT_PASSES ? verdict.time_ns : NAN, 2)});
    }
}

static void ask_nodes(Findings *findings) {
    const int64_t nodes = main_judge(&findings->analysis->run->problem)->hardest_nodes;
    const double fatal_ns = main_judge(&findings->analysis->run->problem)->time_limit_ns / (double)nodes;
    const guint before = findings->findings->len;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGE_KEYS); i++) {
        const FamilyResult *bfs = example(findings, "bfs", LANGUAGE_KEYS[i]);
        const FamilyResult *dfs = example(findings, "dfs", LANGUAGE_KEYS[i]);
        if (bfs && dfs && bfs->model.node_ns.value > 0 && dfs->model.node_ns.value > 0) {
            FIND(findings, "node_costs", {"dialect", NAME(bfs->solution->dialect)},
                 {"bfs_cost", SAMPLED(FORM_TIME, bfs->model.node_ns)},
                 {"dfs_cost", SAMPLED(FORM_TIME, dfs->model.node_ns)},
                 {"bfs_bytes", ROUNDED(FORM_NUMBER, round(bfs->model.peak_node_bytes * 10) / 10, 2)},
                 {"dfs_bytes", ROUNDED(FORM_NUMBER, round(dfs->model.peak_node_bytes * 10) / 10, 2)},
                 {"bfs_over", FLAG(bfs->model.node_ns.value > fatal_ns)},
                 {"dfs_over", FLAG(dfs->model.node_ns.value > fatal_ns)});
        }
    }
    if (findings->findings->len > before) {
        FIND(findings, "node_budget", {"n", SIZE(main_judge(&findings->analysis->run->problem)->max_n)},
             {"nodes", COUNT(nodes)}, {"fatal_cost", ROUNDED(FORM_TIME, fatal_ns, 2)});
    }
}

static void ask_which_matters(Findings *findings) {
    const FamilyResult *table = example(findings, "dp", "python");
    const FamilyResult *search = example(findings, "dfs", "cpp");
    const FamilyResult *slow_search = example(findings, "dfs", "python");
    if (!table || !search || !slow_search) {
        return;
    }
    const Crossover crossover = crossover_of(times_of(search), times_of(table));
    const double factor = slow_search->model.node_ns.value / search->model.node_ns.value;
    FIND(findings, "language_race", {"wins_from", SIZE(crossover.loses_from_n)},
         {"last_n", SIZE(crossover.last_n)}, {"factor", ROUNDED(FORM_TIMES, factor, 2)},
         {"steps", ROUNDED(FORM_NUMBER, log(factor) / log(open_limit_factor()), 2)});
    CLAIM(findings, .kind = CLAIM_SLOWER_FROM, .about = search, .rival = table->solution,
          .scope = SCOPE_MACHINE, .value = SIZE(crossover.loses_from_n));
}

void find_languages(Findings *findings) {
    DECLARE_TOPICS(findings, "algorithm", "node_costs", "node_budget", "language_race");
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGE_KEYS); i++) {
        any = any || example(findings, ALGORITHMS[0], LANGUAGE_KEYS[i]);
    }
    for (size_t i = 0; any && i < G_N_ELEMENTS(ALGORITHMS) * findings->analysis->run->problem.judge_count;
         i++) {
        find_row(findings, ALGORITHMS[i / findings->analysis->run->problem.judge_count],
                 &findings->analysis->run->problem.judges[i % findings->analysis->run->problem.judge_count]);
    }
    ask_nodes(findings);
    ask_which_matters(findings);
}
