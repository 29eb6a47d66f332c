/* The table of traps, on scripted costs. tests/advice_trials.sh measures the same programs. */
#include "bench/base/files.h"
#include "bench/base/template.h"
#include "bench/report/advice/traps.h"
#include "tests/unit/support.h"

#define CASES SOURCE_DIR "/tests/cases/advice"

/* These have all the evidence that any trap asks for, so the text alone decides. */
static const Symptoms EVERY_COST = {.is_costly = true, .grows = true, .makes_system_calls = true};
static const Symptoms EXPLODING = {.explodes = true, .instructions_between_runs = INFINITY};
static const Symptoms STEADY = {.is_costly = true, .instructions_between_runs = INFINITY};
static const Symptoms GROWING = {.is_costly = true, .grows = true, .instructions_between_runs = INFINITY};

/* `function` takes all of the line, unless it is null. */
static Trapped trap_at(const char *file, const char *source, int32_t line, Symptoms cost,
                       const char *function) {
    const Language *language = language_of_file(file);
    g_autofree char *code = code_of(language, source);
    g_autoptr(GArray) functions = ARRAY_OF(LibraryFunction);
    if (function) {
        PUSH(LibraryFunction, functions, {.line = line, .name = function, .share = 1});
    }
    return trap_of(&(const Suspect){
        .language = language, .code = code, .line = line, .cost = cost, .library_functions = functions});
}

static int32_t line_with(const char *source, const char *mark) {
    int32_t line = 1;
    for (const char *at = strstr(source, mark); at > source; at--) {
        line += at[-1] == '\n';
    }
    return line;
}

/* The trap of the line that has @@, or "none". */
static Text trap_in(const char *file, const char *marked, Symptoms cost, const char *function) {
    g_autoptr(GString) source = g_string_new(marked);
    g_string_replace(source, "@@", "", 1);
    const Text trap = trap_at(file, source->str, line_with(marked, "@@"), cost, function).trap;
    return trap ? trap : "none";
}

/* These are what the counters found in the programs of each trap. */
static const char *function_of(const char *trap) {
    static const char *const FOUND[][2] = {
        {"in-list-java", "java.util.ArrayList.indexOfRange"},  {"synchronised-cin", "getc"},
        {"add-to-string-java", "java.lang.String.getBytes"},   {"scanner", "java.util.regex.Matcher.match"},
        {"linked-list-get", "java.util.LinkedList.node"},      {"strlen-in-test", "__strlen_sse2"},
        {"erase-front-java", "java.util.ArrayList.fastRemove"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FOUND); i++) {
        if (text_equal(FOUND[i][0], trap)) {
            return FOUND[i][1];
        }
    }
    return NULL;
}

static void check_marked_program(const char *path, GArray *shown) {
    g_autoptr(GString) source = file_read(path, MIB, NULL);
    const char *mark = strstr(source->str, "trap: ");
    if (!mark) {
        return;
    }
    mark += strlen("trap: ");
    const Text trap = text_format("%.*s", (int)strcspn(mark, "\n"), mark);
    const int32_t line = line_with(source->str, "trap: ");
    const Symptoms cost = g_key_file_has_key(known_traps(), trap, "explodes", NULL) ? EXPLODING : EVERY_COST;
    if (!text_equal(trap_at(path, source->str, line, cost, function_of(trap)).trap, trap)) {
        fail_msg("%s is not in the trap %s", path, trap);
    }
    assert_null(trap_at(path, source->str, line, STEADY, "other").trap);
    text_add_once(shown, trap);
}

TEST(each_trap_has_a_program_that_is_in_it_only_if_its_cost_fits) {
    g_autoptr(GArray) shown = ARRAY_OF(Text);
    for (const char *const *folder = (const char *const[]){CASES "/pairs", CASES "/variants", NULL}; *folder;
         folder++) {
        g_autoptr(GDir) entries = g_dir_open(*folder, 0, NULL);
        for (const char *name = NULL; (name = g_dir_read_name(entries));) {
            check_marked_program(path_join(*folder, name), shown);
        }
    }
    g_auto(GStrv) traps = g_key_file_get_groups(known_traps(), NULL);
    assert_int_equal(shown->len, g_strv_length(traps) - 1);
}

static void check_entry(const char *trap) {
    g_auto(GStrv) keys = g_key_file_get_keys(known_traps(), trap, NULL, NULL);
    for (char **key = keys; *key; key++) {
        if (g_regex_match_simple("^(not_)?(line|source|within)$|^functions$", *key, 0, 0)) {
            g_autoptr(GRegex) pattern = trap_pattern(trap, *key, "x");
            assert_non_null(pattern);
            assert_false(g_regex_match_simple("\\{[a-z_]+\\}", g_regex_get_pattern(pattern), 0, 0));
        } else if (!g_regex_match_simple("^(languages|grows|system_calls|explodes|every|advice(\\[ko])?)$",
                                         *key, 0, 0)) {
            fail_msg("%s has the unknown key %s", trap, *key);
        }
    }
    g_auto(GStrv) languages = g_key_file_get_string_list(known_traps(), trap, "languages", NULL, NULL);
    for (char **name = languages; *name; name++) {
        assert_string_equal(language_named(*name)->family, *name);
    }
}

TEST(each_entry_is_sound_and_has_one_sentence_in_each_language) {
    g_auto(GStrv) traps = g_key_file_get_groups(known_traps(), NULL);
    for (char **trap = traps + 1; *trap; trap++) {
        check_entry(*trap);
        const Trapped trapped = {.trap = *trap, .line = 71, .name = "x"};
        assert_true(
            g_regex_match_simple("^[A-Z](?!.*[a-z]\\. )[^{}]*\\b71\\b[^{}]*\\.$", advice_on(&trapped), 0, 0));
        assert_true(template_language("ko", NULL));
        const Text korean = advice_on(&trapped);
        assert_true(template_language("en", NULL));
        assert_true(g_regex_match_simple("^71번째 줄[^{}]*세요[^{}]*\\.$", korean, 0, 0));
    }
}

TEST(a_line_that_costs_little_gets_no_advice) {
    Symptoms cheap = GROWING;
    cheap.is_costly = false;
    assert_string_equal(trap_in("a.py", "q = []\nq.pop(0)@@", GROWING, NULL), "pop-front");
    assert_string_equal(trap_in("a.py", "q = []\nq.pop(0)@@", cheap, NULL), "none");
}

typedef struct {
    const char *file, *source, *trap;
} Snippet;

static void check_snippets(const Snippet *snippets, size_t count, Symptoms cost) {
    FOR_EACH_OF (const Snippet, snippet, snippets, count) {
        const Text found = trap_in(snippet->file, snippet->source, cost, NULL);
        if (!text_equal(found, snippet->trap)) {
            fail_msg("%s, not %s, in:\n%s", found, snippet->trap, snippet->source);
        }
    }
}

/* Something else on each of these lines may be what grows. */
TEST(a_growing_line_is_in_no_trap_that_it_only_looks_like) {
    static const Snippet SNIPPETS[] = {
        {"a.py", "s = set()\nif x in s: f(a[:i])@@", "none"},
        {"a.py", "s = []\ns = set(s)\nif x in s: f(a[:i])@@", "none"},
        {"a.py", "s = input()\nif word in s:@@", "none"},
        {"a.py", "s = []\nt = [x * 2 for x in s]@@", "none"},
        {"a.py", "s = []\nfor i, x in s:@@", "none"},
        {"a.py", "s = []\nif x in s[i]:@@", "none"},
        {"a.py", "s = []\nf(a[:i])  # x in s@@", "none"},
        {"a.py", "s = []\nprint('x in s', a[:i])@@", "none"},
        {"a.py", "s = []\r\n'''\r\n'''\r\nif x in s:@@\r\n", "in-list"},
        {"a.py", "본것 = []\nif x in 본것:@@", "in-list"},
        {"a.py", "self.s: list[int] = []\nt = [x for x in a if x not in self.s]@@", "in-list"},
        {"a.py", "q = []\nq.pop(); f(q[:])@@", "none"},
        {"a.py", "q = [1, 2]\nt += q.pop(0) + max(a)@@", "none"},
        {"a.py", "q = []\nt = max(t, q.pop(0))@@", "pop-front"},
        {"a.py", "q = []\nq = q[1:]@@", "pop-front"},
        {"a.py", "q = input()\nq = q[1:]@@", "none"},
        {"a.py", "t = 0\nt += sum(a[:i])@@", "none"},
        {"a.py", "t = ''\nt += str(x)@@", "add-to-string"},
        {"a.py", "t = ''\nt += str(sum(a[:i]))@@", "none"},
        {"A.java", "long t = 0;\nt += a.indexOf(x);@@", "none"},
        {"A.java", "String t = \"\";\nt += a.indexOf(x);@@", "none"},
        {"a.cpp", "string s;\ns += f(a);@@", "none"},
        {"a.cpp", "deque<int> q;\nvector<int> a;\nq.erase(q.begin()); f(a);@@", "none"},
        {"a.cpp", "vector<int> a;\na.erase(a.begin() + i);@@", "none"},
        {"a.cpp", "int n = 1'000; vector<int> a;\na.erase(a.begin()); // it's 'first'@@", "erase-front"},
        {"a.cpp", "int f(const vector<int> &a) {}\nf(a);@@", "none"},
        {"a.cpp", "int f(vector<int> *a) {}\nf(a);@@", "none"},
        {"a.cpp", "int f(string s) {}\nf(s.substr(1));@@", "none"},
        {"a.cpp", "int f(vector<int> a) {@@ return count(a.begin(), a.end(), 0); }", "none"},
        {"a.cpp", "auto f = [&](int i, std::map<int, int> m) {};\nx += g(1) + f(i, m);@@", "by-value"}};
    check_snippets(SNIPPETS, G_N_ELEMENTS(SNIPPETS), GROWING);
}

TEST(input_is_blamed_only_where_each_run_of_the_line_calls_it) {
    static const Snippet SNIPPETS[] = {
        {"a.py", "for _ in range(n): a.append(int(input()))@@", "input-in-loop"},
        {"a.py", "a = [int(x) for x in input().split()]@@", "none"},
        {"a.py", "a = sorted(input().split(), key=lambda x: -len(x))@@", "none"},
        {"a.py", "input = sys.stdin.readline\nx = input()@@", "none"},
        {"a.py", "def input(): return sys.stdin.readline()\nx = input()@@", "none"}};
    check_snippets(SNIPPETS, G_N_ELEMENTS(SNIPPETS), (Symptoms){.instructions_between_runs = 8000});
    assert_string_equal(trap_in("a.py", "x = input()@@", (Symptoms){.instructions_between_runs = 1e5}, NULL),
                        "none");
}

TEST(only_a_recursion_without_effects_is_told_to_keep_its_results) {
    static const Snippet SNIPPETS[] = {
        {"a.py",
         "def f(r, c):\n    global k\n    if r == n:\n        k += 1\n\n    f(r + 1, c)@@\n    f(r, c + "
         "1)\nf(a[0], 0)",
         "repeated-calls"},
        {"a.py", "def f(i, w):\n    return max(f(i + 1, w), f(i + 1, w - a[i]))@@", "calls-that-may-repeat"},
        {"a.py", "def f(i, s):\n    t = s + a[i]\n    return f(i + 1, t) + f(i + 1, s)@@",
         "calls-that-may-repeat"},
        {"a.py", "def f(p):\n    for x in a:\n        f(p + [x])@@", "none"},
        {"a.py", "def f(i):\n    p.append(i)\n    f(i + 1)@@\n    p.pop()\n    f(i + 1)", "none"},
        {"a.py", "def f(n, a, b):\n    f(n - 1, a, b)@@\n    print(a, b)\n    f(n - 1, b, a)", "none"},
        {"a.py", "@lru_cache(None)\ndef f(n):\n    return f(n - 1) + f(n - 2)@@", "none"},
        {"a.py", "def f(n):@@\n    return f(n - 1) + f(n - 2)", "none"},
        {"a.c", "int f(int n) {@@\n    return f(n - 1) + f(n - 2);\n}", "none"},
        {"a.c", "int f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); }@@", "repeated-calls"},
        {"a.c", "int gcd(int a, int b) {\n    return b ? gcd(b, a % b) : a;@@\n}", "none"},
        {"a.c", "int p(int a, int b) {\n    return b % 2 ? a * p(a, b - 1) : p(a * a, b / 2);@@\n}", "none"},
        {"a.py", "def g(n):\n    return n\nfor m in range(2 ** n):\n    g(m)@@", "none"},
        {"a.c", "int f(int n)\n{\n    if (n < 2) { return 1; }\n    return f(n - 1) + f(n - 2);@@\n}",
         "repeated-calls"},
        {"a.c", "void f(int i) {\n    if (i < n) for (k = 0; k < 2; k++) {\n put(i, k);\n f(i + 1);@@\n}}",
         "none"},
        {"a.c", "void f(int i) {\n    s += a[i];\n    f(i + 1);@@\n    s -= a[i];\n    f(i + 1);\n}", "none"},
        {"a.c", "void f(int i) {\n    used[i] = 1;\n    f(i + 1);@@\n}", "none"},
        {"a.c", "int f(int c, int d) {\n    return f(c | 1, d << 1);@@\n}", "none"},
        {"a.cpp", "function<int(int)> f = [&](int n) -> int {\n return f(n - 1) + f(n - 2);@@\n};",
         "repeated-calls"}};
    check_snippets(SNIPPETS, G_N_ELEMENTS(SNIPPETS), EXPLODING);
}

TEST(a_stream_that_is_set_up_for_speed_gets_no_advice) {
    assert_string_equal(trap_in("a.cpp", "cin.tie(0)->sync_with_stdio(0);\ncin >> x;@@", EVERY_COST, "getc"),
                        "none");
    assert_string_equal(trap_in("a.cpp", "/* ios::sync_with_stdio(0); */\ncin >> x;@@", STEADY, "getc"),
                        "synchronised-cin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trap_has_a_program_that_is_in_it_only_if_its_cost_fits),
        cmocka_unit_test(each_entry_is_sound_and_has_one_sentence_in_each_language),
        cmocka_unit_test(a_line_that_costs_little_gets_no_advice),
        cmocka_unit_test(a_growing_line_is_in_no_trap_that_it_only_looks_like),
        cmocka_unit_test(input_is_blamed_only_where_each_run_of_the_line_calls_it),
        cmocka_unit_test(only_a_recursion_without_effects_is_told_to_keep_its_results),
        cmocka_unit_test(a_stream_that_is_set_up_for_speed_gets_no_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
