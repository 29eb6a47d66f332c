#include "bench/problem/languages.h"

#include "bench/base/files.h"

#include <string.h>

#define MACROS " -DONLINE_JUDGE -DBOJ SOURCE -o main"
#define BINARY "FOLDER/main"
#define CXX(standard)                                                                                        \
    {                                                                                                        \
        "C++" standard, "C++", ".cpp .cc .cxx .c++ .C ", "g++ --version",                                    \
            "g++ -O2 -std=gnu++" standard MACROS, BINARY, "./main", NULL, "g++", 1, 0, .has_jit = false      \
    }
/* The collector is named because a JVM otherwise picks it by the machine. */
#define JVM                                                                                                  \
    "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "             \
    "-DONLINE_JUDGE=1 -DBOJ=1"
#define LOCATE " -c print(__import__('sys').executable)"

const Language LANGUAGES[] = {
    {"C", "C", ".c ", "gcc --version", "gcc -O2 -std=gnu11" MACROS " -lm", BINARY, "./main", NULL, "gcc", 1,
     0, .has_jit = false},
    CXX("17"),
    CXX("20"),
    CXX("14"),
    {"Java", "Java", ".java ", "javac -version", "javac -encoding UTF-8 -d . SOURCE", JVM " -cp FOLDER CLASS",
     NULL, NULL, "default-jdk-headless", 2, 16, .has_jit = true, .has_main_class = true},
    /* Counted without site-packages, whose start-up is this machine's own and can outweigh all else. */
    {"CPython", "Python", ".py ", "python3 --version", "python3 -m py_compile SOURCE",
     "python3 -W ignore FOLDER/SOURCE",
     "python3 -S -B -W ignore -c __import__('site').setquit();exec(open('main.py','rb').read())",
     "python3" LOCATE, "python3", 2, 32, .has_jit = false},
    {"PyPy", "Python", ".py ", "pypy3 --version", "pypy3 -m py_compile SOURCE",
     "pypy3 -W ignore FOLDER/SOURCE", NULL, "pypy3" LOCATE, "pypy3", 2, 32, .has_jit = true},
    {"JavaScript", "JavaScript", ".js .cjs .mjs ", "node --version", "node --check SOURCE",
     "node --stack-size=65536 FOLDER/SOURCE", NULL, NULL, "nodejs", 1, 0, .has_jit = true},
    {"Rust", "Rust", ".rs ", "rustc --version", "rustc --edition 2021 -O SOURCE -o main", BINARY, "./main",
     NULL, "rustc", 1, 0, .has_jit = false},
    {"Kotlin", "Kotlin", ".kt ", "kotlinc -version", "kotlinc SOURCE -include-runtime -d main.jar",
     JVM " -jar FOLDER/main.jar", NULL, NULL, "kotlin", 2, 16, .has_jit = true},
    {0},
};

const Language *language_named(const char *name) {
    for (const Language *language = LANGUAGES; name && language->name; language++) {
        const char *const spellings[] = {language->name, language->family, text_format("%s3", language->name),
                                         text_format("%s3", language->family)};
        for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
            if (g_ascii_strcasecmp(name, spellings[i]) == 0) {
                return language;
            }
        }
    }
    return NULL;
}

const Language *language_of_file(const char *path) {
    const char *extension = strrchr(path_name(path), '.');
    g_autofree char *lower = g_ascii_strdown(extension ? extension : "", -1);
    const char *const spellings[] = {extension, lower};
    for (size_t i = 0; extension && i < G_N_ELEMENTS(spellings); i++) {
        for (const Language *language = LANGUAGES; language->name; language++) {
            if (strstr(language->extensions, text_format("%s ", spellings[i]))) {
                return language;
            }
        }
    }
    return NULL;
}

const Language *language_after(const Language *language) {
    return g_strcmp0(language[1].family, language->family) == 0 ? language + 1 : NULL;
}

int64_t memory_limit_for(const Judge *judge, const Language *language) {
    return language ? judge->memory_limit_bytes * language->memory_factor + language->extra_mib * MIB
                    : judge->memory_limit_bytes;
}
