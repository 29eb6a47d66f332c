#include "bench/report/findings/classes.h"

#include "bench/problem/languages.h"

/* Counts are cited at these sizes: one that a search reaches, and one that is large for a table. */
static const int32_t CITED_SIZES[] = {10, 256};

static bool is_counted(const Complexity *complexity) {
    return complexity->basis == BASIS_INSTRUCTIONS;
}

static void claim_counts(Findings *findings, const FamilyResult *result, ClaimKind kind, MeasureId measure) {
    FOR_EACH_OF (const int32_t, n, CITED_SIZES, G_N_ELEMENTS(CITED_SIZES)) {
        CLAIM(findings, .kind = kind, .about = result, .n = *n, .scope = SCOPE_BUILD,
              .value = COUNT(count_or_unknown(value_at(result, measure, *n))));
    }
}

static void add_class_facts(Findings *findings, const Complexity *complexity) {
    static const char *const BASES[] = {[BASIS_DEDUCTION] = "basis_deduction",
                                        [BASIS_TIME] = "basis_time",
                                        [BASIS_INSTRUCTIONS] = "basis_instructions"};
    ADD_FACTS(findings, {"complexity", CLASS(complexity)}, {"basis", CODE(BASES[complexity->basis])},
              {"known", FLAG(complexity->kind != CLASS_UNKNOWN)}, {"line", SIZE(complexity->line)},
              {"counted_n", SIZE(complexity->max_n)}, {"changes_after", SIZE(complexity->changes_after_n)});
}

static void add_formula_facts(Findings *findings, const Complexity *complexity) {
    ADD_FACTS(findings, {"formula", FORMULA(&complexity->formula)}, {"tested_n", SIZE(complexity->tested_n)},
              {"miss", ROUNDED(FORM_SHARE, complexity->miss, 2)});
}

/* These are what it takes to put the growth into whole sentences. */
static void add_growth_facts(Findings *findings, const Complexity *complexity) {
    const ClassKind kind = complexity->kind;
    const Complexity rough = {.kind = CLASS_POWER, .degree = complexity->rough_degree};
    ADD_FACTS(findings,
              {"rough", NAME(kind == CLASS_POLYNOMIAL && rough.degree > 0 ? class_symbols(&rough) : NULL)});
    ADD_FACTS(
        findings, {"is_power", FLAG(kind == CLASS_POWER)}, {"is_polynomial", FLAG(kind == CLASS_POLYNOMIAL)},
        {"is_exponential", FLAG(kind == CLASS_EXPONENTIAL)}, {"is_factorial", FLAG(kind == CLASS_FACTORIAL)},
        {"by_time", FLAG(kind != CLASS_UNKNOWN && !is_counted(complexity))},
        {"follows_nodes", FLAG(complexity->follows_nodes)}, {"first_n", SIZE(complexity->min_n)},
        {"was_explosive", FLAG(class_is_explosive(&(const Complexity){.kind = complexity->earlier_kind}))});
}

/* Whether another family is known to give the solution a lower class than its worst. */
static bool class_depends_on_family(const Analysis *analysis, const Solution *solution) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (result->solution == solution &&
            !classes_agree(&result->complexity, overall_class(analysis, solution))) {
            return true;
        }
    }
    return false;
}

/* Finds the one class that the report gives a solution: its worst over the input families. */
static void find_overall_class(Findings *findings, const Solution *solution) {
    const Analysis *analysis = findings->analysis;
    const Complexity *complexity = overall_class(analysis, solution);
    const FamilyResult *first = result_of(analysis, solution->name, first_board(analysis->run));
    FIND(findings, "overall_class", {"solver", NAME(solution->name)}, {"board", BOARD(complexity->board)},
         {"depends_on_family", FLAG(class_depends_on_family(analysis, solution))});
    const FamilyResult *worst = result_of(analysis, solution->name, complexity->board);
    const bool has_factor = worst && complexity->kind == CLASS_EXPONENTIAL;
    ADD_FACTS(findings, {"factor", ROUNDED(FORM_NUMBER, has_factor ? worst->factor : NAN, 2)});
    add_growth_facts(findings, complexity);
    add_class_facts(findings, complexity);
    add_formula_facts(findings, first ? &first->complexity : complexity);
}

static void find_class(Findings *findings, const FamilyResult *result) {
    const Complexity *complexity = &result->complexity;
    const Formula *formula = &complexity->formula;
    FIND(findings, "class", {"solver", NAME(result->solution->name)}, {"board", BOARD(result->board)});
    add_class_facts(findings, complexity);
    add_formula_facts(findings, complexity);
    if (!classes_agree(complexity, overall_class(findings->analysis, result->solution))) {
        FIND(findings, "milder_class", {"solver", NAME(result->solution->name)},
             {"board", BOARD(result->board)}, {"complexity", CLASS(complexity)});
    }
    CLAIM(findings, .kind = CLAIM_CLASS, .about = result,
          .scope = is_counted(complexity) ? SCOPE_ANY : SCOPE_MACHINE, .value = CLASS(complexity));
    if (formula->count > 0) {
        CLAIM(findings, .kind = CLAIM_LEADING_COEFFICIENT, .about = result, .scope = SCOPE_BUILD,
              .value = ROUNDED(FORM_NUMBER, formula->terms[0].coefficient, 4));
    }
    claim_counts(findings, result, CLAIM_INSTRUCTIONS, MEASURE_INSTRUCTIONS);
    claim_counts(findings, result, CLAIM_CACHE_MISSES, MEASURE_CACHE_MISSES);
    claim_counts(findings, result, CLAIM_BRANCH_MISSES, MEASURE_BRANCH_MISSES);
}

static void find_unclassed(Findings *findings) {
    g_autoptr(GArray) members = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, findings->analysis->run->solutions) {
        if (!solution->reference && overall_class(findings->analysis, solution)->kind == CLASS_UNKNOWN) {
            PUSH(Text, members, solution->name);
        }
    }
    if (members->len > 0) {
        add_finding(findings, "unclassed", NULL, 0);
        add_members(findings, members);
    }
}

/* If a solution that works otherwise crashed on its very first count, Valgrind could not run it. */
static const CountRow *first_refused_count(const Run *run) {
    Text previous = NULL;
    FOR_EACH (const CountRow, row, run->counts) {
        const bool is_first_count = !text_equal(row->solver, previous);
        if (is_first_count && row->status == STATUS_CRASH && first_fault(run, row->solver).n == 0) {
            return row;
        }
        previous = row->solver;
    }
    return NULL;
}

static bool has_counts(const Run *run) {
    FOR_EACH (const CountRow, row, run->counts) {
        if (row->status == STATUS_OK) {
            return true;
        }
    }
    return false;
}

/* Whether that counter counted a program whose runtime has a JIT compiler, which no count sees at work. */
static bool has_counted_jit(const Analysis *analysis, Counter counter) {
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const Language *language = language_named(result->solution->dialect);
        if (language && language->has_jit && language->counter == counter &&
            is_counted(&result->complexity)) {
            return true;
        }
    }
    return false;
}

/* Finds why some counts are missing, if they are. */
static void find_missing_counts(Findings *findings) {
    const Run *run = findings->analysis->run;
    const CountRow *refused = first_refused_count(run);
    const bool any = has_counts(run);
    FIND(findings, "counting", {"any", FLAG(any)}, {"unasked", FLAG(!any && !run->settings.counts)},
         {"no_valgrind", FLAG(!any && run->settings.counts && !run->start.valgrind)},
         {"refused", NAME(refused ? refused->solver : NULL)},
         {"note", NAME(refused ? cause_phrase(&refused->cause) : NULL)},
         {"valgrind", NAME(run->start.valgrind)},
         {"bytecodes", FLAG(has_counted_jit(findings->analysis, COUNTER_BYTECODE))},
         {"pypy", FLAG(has_counted_jit(findings->analysis, COUNTER_CPYTHON))});
}

void find_classes(Findings *findings) {
    DECLARE_TOPICS(findings, "class", "overall_class", "milder_class", "unclassed", "counting");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (is_studied(findings->analysis->run, result)) {
            find_class(findings, result);
        }
    }
    FOR_EACH (const Solution, solution, findings->analysis->run->solutions) {
        find_overall_class(findings, solution);
    }
    find_unclassed(findings);
    find_missing_counts(findings);
}
