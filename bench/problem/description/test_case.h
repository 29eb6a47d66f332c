/* The values of one test case, and its text. An input without "T cases:" is one test case. */
#pragma once

#include "bench/problem/description/structure.h"

typedef struct {
    int64_t singles[MAX_VARIABLES];
    /* Of int64_t. A column has a value for every line of its block, also where the alternative lacks it. A
     * list has the values of its lines one after another. */
    GArray *values[MAX_VARIABLES];
} TestCase;

TestCase *test_case_new(const Description *description, const int64_t *singles);
void test_case_free(TestCase *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestCase, test_case_free)

guint line_count(const Block *block, const TestCase *test);
const Alternative *alternative_at(const Block *block, const TestCase *test, guint line);
/* How many values the list has on that line. It is 0 if the alternative lacks the list. */
guint list_length(const Description *description, int32_t list, const TestCase *test, guint line);
/* The bounds of a list or a column. */
Interval bounds_in(const TestCase *test, const Variable *variable);

/* `number` counts the test cases from 0. The first one brings the line with their number. */
void print_test_case(const Description *description, const TestCase *test, int64_t number, GString *text);
/* Of TestCase. It is null unless the text has the lines of the description. Its values may still be illegal.
 */
GPtrArray *read_test_cases(const Description *description, GBytes *text);
