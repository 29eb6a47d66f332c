#include "bench/compare/same_problem.h"

#include "bench/base/files.h"
#include "bench/compare/identity.h"
#include "bench/problem/answers/outputs.h"
#include "bench/problem/kept_files.h"
#include "bench/problem/problem_file.h"

#include <string.h>

#define SAMPLE_PREFIX "sample "
#define CUT_OFF "..."

/* A right answer that a run has stored. */
typedef struct {
    Text key; /* Two runs have the same key only for the same input, or the same list of inputs. */
    Text family;
    int64_t n;
    Text excerpt;
} Answer;

/* The problem.ini of the run's copy of its problem. A run without one has the defaults. */
static ProblemFile kept_problem(const Member *member) {
    const Text folder = kept_problem_folder(member->folder, member->run.problem.name);
    ProblemFile file;
    return problem_file_read(folder, &file, NULL) ? file : problem_file_defaults(folder);
}

/* The checker's command, with the hash of each file in place of its name. It is null if there is none. */
static Text checker_key(const ProblemFile *file) {
    if (!file->checker.value) {
        return NULL;
    }
    g_auto(GStrv) words = g_strsplit(file->checker.value, " ", -1);
    Text key = "";
    for (char **word = words; *word; word++) {
        const Text hash = file_sha256(path_join(file->folder, *word));
        key = text_format("%s %s", key, hash ? hash : *word);
    }
    return key;
}

/* The hash of the generator of that family. It is null for inputs that no generator made. */
static Text generator_key(const Run *run, Text name) {
    const InputFamily *family = family_named(&run->problem, name);
    return family ? family->sha256 : NULL;
}

/* The checks take several random inputs of one size, less those that another family has made already. So
 * that list depends on all the generators, though not on the run's seed. */
static Text checked_inputs_key(const Run *run, const Check *check) {
    Text key = generator_key(run, check->board);
    if (key && family_is_random(&run->problem, check->board)) {
        FOR_EACH_OF (const InputFamily, family, run->problem.families, run->problem.family_count) {
            key = text_format("%s %s", key, family->sha256 ? family->sha256 : "");
        }
    }
    return key;
}

static void add_answer(GArray *answers, Answer answer) {
    if (!answer.key || !answer.excerpt) {
        return;
    }
    answer.key = text_format("%s %" G_GINT64_FORMAT, answer.key, answer.n);
    FOR_EACH (const Answer, known, answers) {
        if (text_equal(known->key, answer.key) && text_equal(known->excerpt, answer.excerpt)) {
            return;
        }
    }
    PUSH(Answer, answers, answer);
}

/* The answers of the problem's samples, and if `with_reference` those that its reference solution gave. */
static GArray *answers_of(const Run *run, const ProblemFile *file, bool with_reference) {
    GArray *answers = ARRAY_OF(Answer);
    FOR_EACH (const Check, check, run->checks) {
        Answer answer = {.family = check->board, .n = check->n, .excerpt = check->expected};
        if (check->n == UNKNOWN_N && g_str_has_prefix(check->board, SAMPLE_PREFIX)) {
            const char *stem = check->board + strlen(SAMPLE_PREFIX);
            answer.key = file_sha256(text_format("%s/samples/%s.in", file->folder, stem));
        } else if (with_reference && check->trials <= 0) {
            answer.key = checked_inputs_key(run, check);
        }
        add_answer(answers, answer);
    }
    FOR_EACH (const Sample, timed, run->samples) {
        if (with_reference && timed->round == 1 && generator_key(run, timed->board)) {
            add_answer(answers, (Answer){.key = inputs_key(run, timed->board),
                                         .family = timed->board,
                                         .n = timed->n,
                                         .excerpt = timed->paths});
        }
    }
    return answers;
}

/* The words of an excerpt, without the quotes that guard it from a spreadsheet. */
static GStrv words_of(Text excerpt) {
    g_autofree char *bare = g_strdup(excerpt);
    return g_strsplit(g_strstrip(g_strdelimit(bare, "'", ' ')), " ", -1);
}

static bool excerpts_agree(Text one, Text other, double tolerance) {
    g_auto(GStrv) ones = words_of(one);
    g_auto(GStrv) others = words_of(other);
    size_t i = 0;
    for (; ones[i] && others[i]; i++) {
        if (g_str_has_suffix(ones[i], CUT_OFF) || g_str_has_suffix(others[i], CUT_OFF)) {
            return true;
        }
        g_autoptr(GBytes) word = g_bytes_new_static(ones[i], strlen(ones[i]));
        g_autoptr(GBytes) other_word = g_bytes_new_static(others[i], strlen(others[i]));
        if (first_difference(word, other_word, tolerance).code != CAUSE_NONE) {
            return false;
        }
    }
    return !ones[i] && !others[i];
}

/* An answer of `others` under that key, if none of those agrees with any that `ones` has there; or null. */
static const Answer *contradiction_at(Text key, const GArray *ones, const GArray *others, double tolerance) {
    const Answer *contradiction = NULL;
    FOR_EACH (const Answer, other, others) {
        if (!text_equal(other->key, key)) {
            continue;
        }
        FOR_EACH (const Answer, one, ones) {
            if (text_equal(one->key, key) && excerpts_agree(one->excerpt, other->excerpt, tolerance)) {
                return NULL;
            }
        }
        contradiction = contradiction ? contradiction : other;
    }
    return contradiction;
}

static bool check_same_answers(const Member *one, const Member *other, GError **error) {
    const ProblemFile one_file = kept_problem(one);
    const ProblemFile other_file = kept_problem(other);
    /* Under one checker, an edited reference may well print another of the right answers. */
    const Text checker = checker_key(&one_file);
    const bool with_reference = !checker || !text_equal(checker, checker_key(&other_file));
    g_autoptr(GArray) ones = answers_of(&one->run, &one_file, with_reference);
    g_autoptr(GArray) others = answers_of(&other->run, &other_file, with_reference);
    FOR_EACH (const Answer, answer, ones) {
        /* Each reference may be off by its own tolerance. */
        const Answer *rival =
            contradiction_at(answer->key, ones, others, one_file.tolerance + other_file.tolerance);
        if (rival) {
            const Text size = answer->n == UNKNOWN_N ? "" : text_format(" at N=%" G_GINT64_FORMAT, answer->n);
            return FAIL_INPUT(error,
                              "these runs are of different problems: on the same input, %s%s, the right "
                              "answer is %s in %s, and %s in %s",
                              answer->family, size, text_quoted(answer->excerpt), one->folder,
                              text_quoted(rival->excerpt), other->folder);
        }
    }
    return true;
}

bool check_same_problem(const GArray *members, GError **error) {
    FOR_EACH (const Member, other, members) {
        for (const Member *one = ITEMS(const Member, members); one < other; one++) {
            if (!text_equal(one->run.problem.title, other->run.problem.title)) {
                return FAIL_INPUT(error, "these runs are of different problems: %s is of %s, and %s is of %s",
                                  one->folder, text_quoted(one->run.problem.title), other->folder,
                                  text_quoted(other->run.problem.title));
            }
            if (!check_same_answers(one, other, error)) {
                return false;
            }
        }
    }
    return true;
}
