/* The languages of the judges. A language is one row of LANGUAGES. */
#pragma once

#include "bench/problem/facts.h"

/* In the commands, SOURCE is the copied file, FOLDER is where it lies and CLASS is Java's main class. */
typedef struct {
    const char *name;
    const char *family;     /* rows of one family take the same files, and are tried in order */
    const char *extensions; /* each followed by a space */
    const char *version, *build, *run;
    const char *count;   /* how it runs under Callgrind; null if it cannot */
    const char *locate;  /* prints the real interpreter, since a version manager's script is slower than most
                            solutions */
    const char *package; /* Debian's */
    int32_t memory_factor, extra_mib; /* the judges' allowance */
    bool has_jit;                     /* It compiles while it runs, and keeps garbage in its heap. */
    bool has_main_class;              /* Its file must be named after a class, and it starts from one. */
} Language;

/* Ends with a null name. */
extern const Language LANGUAGES[];

/* Each is null if there is none. A name is a row's or a family's, in any case. */
const Language *language_named(const char *name);
const Language *language_of_file(const char *path);
/* The next to try for the same file. */
const Language *language_after(const Language *language);

/* `language` may be null. */
int64_t memory_limit_for(const Judge *judge, const Language *language);
