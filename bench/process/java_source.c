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
    JavaSource found = {0};
    Text package = NULL;
    Text outer_type = NULL;
    int32_t depth = 0;
    for (g_regex_match(tokens, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const Text brace = group(match, "brace");
        depth += !brace ? 0 : *brace == '{' ? 1 : -1;
        package = package ? package : group(match, "package");
        if (depth == 0 && group(match, "type")) {
            outer_type = group(match, "type");
            found.file_stem = group(match, "public") ? outer_type : found.file_stem;
        }
        if (depth == 1 && group(match, "main") && (!found.main_class || outer_type == found.file_stem)) {
            found.main_class = outer_type;
        }
    }
    const Text main_class = found.main_class ? found.main_class : text_of("Main");
    return (JavaSource){found.file_stem ? found.file_stem : main_class,
                        package ? text_format("%s.%s", package, main_class) : main_class};
}
