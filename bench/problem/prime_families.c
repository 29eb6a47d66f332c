#include "bench/problem/prime_families.h"

#include "bench/base/files.h"

/* Up to this size, trials reach every N. */
enum { FEW_SIZES = 1000 };
/* An input of this many items, or more, cannot have fewer bytes. */
enum { PROBED_STEP = 100 };

static bool find_whether_n_itself(const Problem *problem, Text family, bool *is_n_itself, GError **error) {
    const InputRequest request = {.family = family, .n = problem->min_n + PROBED_STEP, .seed = 1, .round = 1};
    g_auto(InputList) list = {0};
    if (!problem_make_inputs(problem, &request, &list, error)) {
        return false;
    }
    g_autoptr(GString) text = input_text(problem, ITEMS(const Input, list.inputs));
    const Text word = text_format("\\b%" G_GINT64_FORMAT "\\b", request.n);
    *is_n_itself = text->len < PROBED_STEP && g_regex_match_simple(word, text->str, G_REGEX_RAW, 0);
    return true;
}

bool add_prime_families(Problem *problem, GError **error) {
    ProblemFacts *facts = &problem->facts;
    if (has_several_sizes(&facts->sizes) || problem->max_n - problem->min_n < FEW_SIZES) {
        return true;
    }
    const size_t given = facts->family_count;
    for (size_t i = 0; i < given && facts->family_count < MAX_FAMILIES; i++) {
        InputFamily primes = facts->families[i];
        primes.primes_of = primes.name;
        primes.name = given == 1 ? text_of("prime") : name_from(text_format("prime %s", primes.name));
        bool is_n_itself = false;
        if (!family_named(facts, primes.name) &&
            !find_whether_n_itself(problem, primes.primes_of, &is_n_itself, error)) {
            return false;
        }
        if (is_n_itself) {
            g_autoptr(GString) identity = g_string_append(g_string_new(primes.sha256), " primes");
            primes.sha256 = text_sha256(identity);
            facts->families[facts->family_count++] = primes;
            PUSH(Text, problem->counting.families, primes.name);
            problem->counting.probes_shapes = problem->counting.probes_shapes || given == 1;
        }
    }
    return true;
}

bool has_prime_family(const ProblemFacts *facts, const InputFamily *family) {
    FOR_EACH_OF (const InputFamily, other, facts->families, facts->family_count) {
        if (text_equal(other->primes_of, family->name)) {
            return true;
        }
    }
    return false;
}
