#include "bench/report/findings/memory.h"

#include "bench/model/verdicts.h"

int32_t line_of_excess_memory(const Analysis *analysis, const Solution *solution, const Judge *judge) {
    const bool exceeds = verdict_of(analysis->run, solution->name, judge).kind == VERDICT_TOO_MUCH_MEMORY;
    return exceeds ? overall_memory(analysis, solution)->complexity.line : NO_LINE;
}

void find_memory_classes(Findings *findings) {
    DECLARE_TOPICS(findings, "memory_class");
    const Analysis *analysis = findings->analysis;
    const Run *run = analysis->run;
    FOR_EACH (const Solution, solution, run->solutions) {
        const MemoryUse *use = overall_memory(analysis, solution);
        const Complexity *found = &use->complexity;
        /* A program that fails may never have taken the memory that it needs. */
        if (!use->is_recorded || first_fault(run, solution->name).fails_main_judge) {
            continue;
        }
        const bool passes = verdict_of(run, solution->name, main_judge(&run->problem)).kind == VERDICT_PASSES;
        FIND(findings, "memory_class", {"solver", NAME(solution->name)},
             {"memory_power", found->kind == CLASS_POWER ? CLASS(found) : NAME(NULL)},
             {"memory_is_constant", FLAG(class_is_constant(found))},
             {"memory_is_exponential", FLAG(found->kind == CLASS_EXPONENTIAL)},
             {"memory_is_factorial", FLAG(found->kind == CLASS_FACTORIAL)},
             {"memory_is_unknown", FLAG(found->kind == CLASS_UNKNOWN)},
             {"memory_line", SIZE(found->kind == CLASS_UNKNOWN ? NO_LINE : found->line)},
             {"holds_most", FLAG(use->line_share > 0.5)},
             {"memory_cause", SIZE(line_of_excess_memory(analysis, solution, main_judge(&run->problem)))},
             {"projected_memory", RANGE(FORM_BYTES, passes ? NO_ESTIMATE : use->projected)});
    }
}
