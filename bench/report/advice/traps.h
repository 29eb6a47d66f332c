/* The known traps of templates/traps.ini, and whether a line of a program is in one. */
#pragma once

#include "bench/model/symptoms.h"
#include "bench/problem/languages.h"

/* One line of a program, with all that a trap may ask about it. */
typedef struct {
    const Language *language;
    const char *code; /* The whole source, as code_of gives it. */
    int32_t line;
    Symptoms cost;
    const GArray *library_functions; /* As in Profile. */
} Suspect;

typedef struct {
    Text trap; /* Its name in the file. It is null if the line is in none. */
    int32_t line;
    Text name; /* The variable or function that the sentence names, or null. */
} Trapped;

/* The source without its comments, and with every string emptied. Its lines keep their numbers. */
char *code_of(const Language *language, const char *source);

Trapped trap_of(const Suspect *suspect);
/* The sentence in the chosen language. It is Markdown, and reads as plain text too. */
Text advice_on(const Trapped *trapped);

/* The file itself, for the test that every entry of it is sound. */
GKeyFile *known_traps(void);
/* It is null if the trap has no such key. `name` may be null. */
GRegex *trap_pattern(const char *trap, const char *key, const char *name);
