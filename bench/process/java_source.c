#include "bench/process/java_source.h"

#include <string.h>

/* Comments and literals come first, so that nothing inside them is taken for code. */
static const char TOKENS[] =
    "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'"
    "|\\bpackage\\s+(?<package>[^\\s;/]+)\\s*;"
    "|(?<public>\\bpublic\\s+(?:(?:final|abstract|strictfp)\\s+)*)?"
    "(?<![.\\w])(?:class|interface|enum|record)\\s+(?<type>[^\\s{<(/;=]+)"
    "|(?<main>\\bvoid\\s+main\\s*\\()"
    "|(?<brace>[{}])";

/* Null if the group took no part in the match. */
static Text group(const GMatchInfo *match, const char *name) {
    g_autofree char *text = g_match_info_fetch_named(match, name);
    return text && *text ? text_of(text) : NULL;
}

JavaSource java_source_inspect(const char *source) {
    g_autoptr(GRegex) tokens = g_regex_new(TOKENS, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Text package = NULL;
    Text outer_class = NULL;
    Text public_class = NULL;
    Text main_class = NULL;
    int32_t depth = 0;
    for (g_regex_match(tokens, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        if (group(match, "brace")) {
            depth += *group(match, "brace") == '{' ? 1 : -1;
        } else if (!package && group(match, "package")) {
            package = group(match, "package");
        } else if (depth == 0 && group(match, "type")) {
            outer_class = group(match, "type");
            if (group(match, "public")) {
                public_class = outer_class;
            }
        } else if (depth == 0 && group(match, "main")) {
            /* A compact source file is itself the class, which takes the file's name. */
            return (JavaSource){.file_stem = text_of("Main"), .main_class = text_of("Main")};
        } else if (depth == 1 && group(match, "main")) {
            /* Of several classes with a main method, the public one is meant, or else the first. */
            if (!main_class || text_equal(outer_class, public_class)) {
                main_class = outer_class;
            }
        }
    }
    if (!main_class) {
        main_class = text_of("Main");
    }
    return (JavaSource){.file_stem = public_class ? public_class : main_class,
                        .main_class = package ? text_format("%s.%s", package, main_class) : main_class};
}
