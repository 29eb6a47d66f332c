/* The languages of the judges. A language is one entry of LANGUAGES. */
#pragma once

#include "bench/problem/facts.h"

/* What counts the work of a program. A source that runs on PyPy is counted on CPython. */
typedef enum { COUNTER_NONE, COUNTER_NATIVE, COUNTER_CPYTHON, COUNTER_BYTECODE } Counter;

/* A file that is put beside the source before it is built. */
typedef struct {
    const char *path, *contents;
} SupportFile;

/* In the commands, SOURCE is the copied file, FOLDER is where it lies and CLASS is Java's main class. */
typedef struct {
    const char *name;
    const char *family;        /* The entries of one family take the same files, and are tried in order. */
    const char *extensions[6]; /* The list ends with a null. */
    const char *version, *build, *run;
    /* The list ends with a null. These options of `run` say only where the runtime's own messages and files
     * go, so they do not make it another build. */
    const char *const *side_options;
    /* The same for `build`. They change only the format of the debug information, or how fast the compiler
     * is. */
    const char *const *side_options_of_build;
    /* For process/probes.h, the first prints the assembly of the unoptimised program, and the second builds
     * it from ASSEMBLY_FILE. Only native code has them. */
    const char *to_assembly, *from_assembly;
    /* This prints where its tool really is, as the file or the folder above `bin`, and any other folder that
     * the tool needs. The script that a version manager puts in its place is slower than most solutions. */
    const char *locate;
    const char *home_variable;        /* The other tools of the language find that folder by this. */
    const char *trivial;              /* A source that prints TRIVIAL_OUTPUT. */
    const SupportFile *support_files; /* The list ends with a null path. */
    const char *package;              /* Debian's name for the toolchain. */
    /* A toolchain before this version refuses code that the judge accepts, and `download` has a newer one. */
    const char *oldest_good_version, *download;
    Counter counter;
    int32_t memory_factor, extra_mib; /* The judge allows so many times its memory limit, and so much more. */
    /* Its assembly marks where each statement begins, and only those places are counted. GCC gives every use
     * of a lambda's capture the line of the first use. */
    bool marks_statements;
    bool has_jit;        /* It compiles while it runs, and keeps garbage in its heap. */
    bool has_main_class; /* Its file must be named after a class, and it starts from one. */
} Language;

#define ASSEMBLY_FILE "main.s"
#define TRIVIAL_OUTPUT "1\n"
enum { MAX_LANGUAGES = 16 };

/* Ends with a null name. */
extern const Language LANGUAGES[];

/* Each is null if there is none. A name is an entry's or a family's, in any case. */
const Language *language_named(const char *name);
const Language *language_of_file(const char *path);
/* The next to try for the same file. */
const Language *language_after(const Language *language);
/* Another implementation of the language that may run the same source faster: PyPy for CPython. */
const Language *faster_implementation(const Language *language);

/* `toolchain` is what the language's version command printed, or null. */
bool toolchain_is_old(const Language *language, const char *toolchain);

/* `language` may be null. */
int64_t memory_limit_for(const Judge *judge, const Language *language);
