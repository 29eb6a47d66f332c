#include "bench/study/judge.h"
#include "bench/cli/commands.h"
#include "bench/process/slots.h"

static const Option OPTIONS[] = {
    {.id = OPTION_PROBLEM,
     .name = "problem",
     .value = "DIR",
     .help = "judge solutions of your own problem (docs/own-problem.md)"},
    {.id = OPTION_LANGUAGE,
     .name = "language",
     .value = "NAME",
     .help = "try its files only as this, such as C++20 or PyPy"},
    {.id = OPTION_TIME_LIMIT,
     .name = "time-limit",
     .value = "TIME",
     .help = "in place of the problem's, for a slow machine; 17069 gets half of it"},
    {.id = OPTION_JOBS,
     .name = "jobs",
     .value = "COUNT",
     .help = "how many submissions to judge at once (one for each core)"},
    {.id = OPTION_OUT,
     .name = "out",
     .value = "DIR",
     .help = "a new or empty folder for verdicts.csv, a report and the failing inputs"},
    {.id = OPTION_LANG,
     .name = "lang",
     .value = "en|ko",
     .help = "the language of the table and the report (en)"},
    {0},
};

static bool judge(const Arguments *arguments, GError **error) {
    JudgeRequest request = {.problem = {.folder = option_value(arguments, OPTION_PROBLEM, NULL)},
                            .paths = arguments->operands,
                            .out = option_value(arguments, OPTION_OUT, NULL)};
    return option_language(arguments, &request.language, error) && option_lang(arguments, error) &&
           option_duration(arguments, OPTION_TIME_LIMIT, MILLISECOND_NS, HOUR_NS, &request.time_limit_ns,
                           error) &&
           option_integer(arguments, OPTION_JOBS, 1, MAX_SLOTS, &request.jobs, error) &&
           judge_submissions(&request, error);
}

const Command JUDGE_COMMAND = {.name = "judge",
                               .operands = "FILE|FOLDER...",
                               .min_operands = 1,
                               .max_operands = INT32_MAX,
                               .summary = "Give each submission its verdicts for 17070 and 17069, or for "
                                          "your own problem, and its complexity class.",
                               .options = OPTIONS,
                               .examples = "pipebench judge mine.cpp\n"
                                           "pipebench judge class/ --out verdicts --lang ko\n"
                                           "pipebench judge lis.cpp --problem examples/lis",
                               .run = judge};
