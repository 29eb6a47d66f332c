#include "bench/problem/languages.h"

#include "bench/base/files.h"

#include <string.h>

/* With the judge's GCC 10, <iostream> and <string> bring uint64_t, and they and <algorithm> bring
 * numeric_limits. Later libraries dropped that. These wrappers of their inner headers put it back. */
static const SupportFile OLDER_HEADERS[] = {
    {.path = "older/bits/char_traits.h",
     .contents = "#include_next <bits/char_traits.h>\n#include <cstdint>\n"},
    {.path = "older/string_view", .contents = "#include_next <string_view>\n#include <limits>\n"},
    {.path = "older/bits/uniform_int_dist.h",
     .contents = "#include_next <bits/uniform_int_dist.h>\n#include <limits>\n"},
    {0},
};

/* Node obeys the nearest package.json above a script, which must not be one of the user's. */
static const SupportFile NODE_PACKAGE[] = {{.path = "package.json", .contents = "{}\n"}, {0}};

/* Only rustc knows how to link Rust, so the assembly goes back to it inside this source. */
static const SupportFile RUST_ASSEMBLER[] = {
    {.path = "assembled.rs",
     .contents = "#![no_main]\nstd::arch::global_asm!(include_str!(\"" ASSEMBLY_FILE
                 "\"), options(att_syntax, raw));\n"},
    {0}};

#define GCC_SOURCE " -DONLINE_JUDGE -DBOJ SOURCE"
#define GCC_ARGUMENTS GCC_SOURCE " -o main"
#define GCC_TO_ASSEMBLY " -O0 -g1 -gstatement-frontiers -S" GCC_SOURCE " -o -"

/* In the later format, addr2line 2.40 takes the lines of a header's templates for lines of the source. */
static const char *const GCC_SIDE_OPTIONS[] = {"-gdwarf-4", NULL};

/* A compiler ends before its own JVM's optimising could pay off. */
static const char *const JAVAC_SIDE_OPTIONS[] = {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", NULL};

#define CXX(standard)                                                                                        \
    {                                                                                                        \
        .name = "C++" standard, .family = "C++", .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},        \
        .version = "g++ --version",                                                                          \
        .build = "g++ -O2 -g -std=gnu++" standard " -isystem older" GCC_ARGUMENTS, .run = "FOLDER/main",     \
        .to_assembly = "g++ -w -std=gnu++" standard " -isystem older" GCC_TO_ASSEMBLY,                       \
        .from_assembly = "g++ " ASSEMBLY_FILE " -o main", .marks_statements = true,                          \
        .counter = COUNTER_NATIVE, .side_options_of_build = GCC_SIDE_OPTIONS,                                \
        .support_files = OLDER_HEADERS, .package = "g++", .memory_factor = 1,                                \
        .trivial = "#include <iostream>\nint main() { std::cout << 1 << std::endl; }\n"                      \
    }

/* The collector is named because a JVM otherwise picks it by the machine. */
#define JVM                                                                                                  \
    "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "             \
    "-DONLINE_JUDGE=1 -DBOJ=1"

/* A JVM prints its warnings to standard output, where they would be taken for the answer. Java 8 has no
 * -Xlog. */
static const char *const JVM_SIDE_OPTIONS[] = {
    "-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable",      "-Xlog:all=warning:stderr",
    "-XX:+DisplayVMOutputToStderr",     "-Djava.io.tmpdir=.", NULL};

#define ON_JVM                                                                                               \
    .side_options = JVM_SIDE_OPTIONS, .locate = "java -XshowSettings:properties -version",                   \
    .home_variable = "JAVA_HOME"

/* In a virtual environment, the second folder holds the standard library. */
#define PRINT_OWN_PATH " -c s=__import__('sys');print(s.executable);print(s.base_prefix)"

/* The allowances of memory are from public copies of the judge's help pages, and Kotlin is given Java's.
 * Unlike the judge, we link C and C++ dynamically. */
const Language LANGUAGES[] = {
    /* Without -fpermissive, GCC 14 refuses an implicit int or declaration, which the judge's GCC accepts.
     * Earlier versions only warn about that option, and -w silences them. */
    {.name = "C",
     .family = "C",
     .extensions = {".c"},
     .version = "gcc --version",
     .build = "gcc -O2 -g -std=gnu11 -fpermissive -w" GCC_ARGUMENTS " -lm",
     .side_options_of_build = GCC_SIDE_OPTIONS,
     /* Without optimisation, an inline function of C99 would have no definition. */
     .to_assembly = "gcc -std=gnu11 -fpermissive -w -fgnu89-inline" GCC_TO_ASSEMBLY,
     .from_assembly = "gcc " ASSEMBLY_FILE " -o main -lm",
     .marks_statements = true,
     .run = "FOLDER/main",
     .trivial = "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n",
     .counter = COUNTER_NATIVE,
     .package = "gcc",
     .memory_factor = 1},
    CXX("17"),
    CXX("20"),
    CXX("14"),
    {.name = "Java",
     .family = "Java",
     .extensions = {".java"},
     .version = "javac -version",
     .build = "javac -encoding UTF-8 -d . SOURCE",
     .side_options_of_build = JAVAC_SIDE_OPTIONS,
     .run = JVM " -cp FOLDER CLASS",
     ON_JVM,
     .trivial = "public class Main { public static void main(String[] a) { System.out.println(1); } }\n",
     .counter = COUNTER_BYTECODE,
     .package = "default-jdk-headless",
     .memory_factor = 2,
     .extra_mib = 16,
     .has_jit = true,
     .has_main_class = true},
    {.name = "CPython",
     .family = "Python",
     .extensions = {".py"},
     .version = "python3 --version",
     .build = "python3 -m py_compile SOURCE",
     .run = "python3 -W ignore FOLDER/SOURCE",
     .counter = COUNTER_CPYTHON,
     .locate = "python3" PRINT_OWN_PATH,
     .trivial = "print(1)\n",
     .package = "python3",
     .memory_factor = 2,
     .extra_mib = 32},
    {.name = "PyPy",
     .family = "Python",
     .extensions = {".py"},
     .version = "pypy3 --version",
     .build = "pypy3 -m py_compile SOURCE",
     .run = "pypy3 -W ignore FOLDER/SOURCE",
     .counter = COUNTER_CPYTHON,
     .locate = "pypy3" PRINT_OWN_PATH,
     .trivial = "print(1)\n",
     .package = "pypy3",
     .memory_factor = 2,
     .extra_mib = 128,
     .has_jit = true},
    {.name = "JavaScript",
     .family = "JavaScript",
     .extensions = {".js", ".cjs", ".mjs"},
     .version = "node --version",
     .build = "node --check SOURCE",
     .run = "node --stack-size=65536 FOLDER/SOURCE",
     .locate = "node -p process.execPath",
     .trivial = "console.log(1);\n",
     .support_files = NODE_PACKAGE,
     .package = "nodejs",
     .memory_factor = 2,
     .has_jit = true},
    {.name = "Rust",
     .family = "Rust",
     .extensions = {".rs"},
     .version = "rustc --version",
     .build = "rustc --edition 2021 -O -g SOURCE -o main",
     .to_assembly = "rustc --edition 2021 -C debuginfo=1 -C debug-assertions=off -C codegen-units=1 --emit "
                    "asm SOURCE -o -",
     .from_assembly = "rustc --edition 2021 assembled.rs -o main",
     .support_files = RUST_ASSEMBLER,
     .run = "FOLDER/main",
     .locate = "rustc --print sysroot",
     .trivial = "fn main() { println!(\"1\"); }\n",
     .counter = COUNTER_NATIVE,
     .package = "rustc",
     .memory_factor = 1,
     .extra_mib = 16},
    /* Debian has Kotlin 1.3, and readln() came with 1.6. */
    {.name = "Kotlin",
     .family = "Kotlin",
     .extensions = {".kt"},
     .version = "kotlinc -version",
     .build = "kotlinc SOURCE -include-runtime -d main.jar",
     .run = JVM " -jar FOLDER/main.jar",
     .counter = COUNTER_BYTECODE,
     ON_JVM,
     .trivial = "fun main(a: Array<String>) { println(1) }\n",
     .package = "kotlin",
     .oldest_good_version = "1.6",
     .download = "https://kotlinlang.org/docs/command-line.html",
     .memory_factor = 2,
     .extra_mib = 16,
     .has_jit = true},
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(LANGUAGES) <= MAX_LANGUAGES);

/* People also write "Python3" and "PyPy3". */
static bool is_spelling_of(const char *typed, const char *name) {
    return g_ascii_strcasecmp(typed, name) == 0 || g_ascii_strcasecmp(typed, text_format("%s3", name)) == 0;
}

const Language *language_named(const char *name) {
    for (const Language *language = LANGUAGES; name && language->name; language++) {
        if (is_spelling_of(name, language->name) || is_spelling_of(name, language->family)) {
            return language;
        }
    }
    return NULL;
}

static const Language *language_of_extension(const char *extension) {
    for (const Language *language = LANGUAGES; language->name; language++) {
        if (g_strv_contains(language->extensions, extension)) {
            return language;
        }
    }
    return NULL;
}

const Language *language_of_file(const char *path) {
    const char *extension = strrchr(path_name(path), '.');
    if (!extension) {
        return NULL;
    }
    /* The exact spelling comes first, because .C is C++ and .c is C. */
    const Language *exact = language_of_extension(extension);
    g_autofree char *lower = g_ascii_strdown(extension, -1);
    return exact ? exact : language_of_extension(lower);
}

const Language *language_after(const Language *language) {
    const Language *next = language + 1;
    return g_strcmp0(next->family, language->family) == 0 ? next : NULL;
}

const Language *faster_implementation(const Language *language) {
    const Language *next = language_after(language);
    return next && next->has_jit && !language->has_jit ? next : NULL;
}

bool toolchain_is_old(const Language *language, const char *toolchain) {
    const char *number = toolchain ? strpbrk(toolchain, G_CSET_DIGITS) : NULL;
    return language->oldest_good_version && number && strverscmp(number, language->oldest_good_version) < 0;
}

int64_t memory_limit_for(const Judge *judge, const Language *language) {
    if (!language) {
        return judge->memory_limit_bytes;
    }
    return judge->memory_limit_bytes * language->memory_factor + language->extra_mib * MIB;
}
