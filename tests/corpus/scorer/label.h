/* What the comments of a program of the corpus say about it. */
#pragma once

#include "bench/base/text.h"

typedef struct {
    Text class;
    Text memory; /* The class of its memory. If it has one, nothing else of it is scored. */
    Text input;  /* A kind of generate.c. It is null for a solution of 17070. */
    int64_t max_n;
    bool is_described; /* Then `input` is a description. */
    GArray *cause;     /* Of int32_t: the marked lines. */
    GArray *holders;   /* Of int32_t: the lines that are marked as holding most memory. */
} Label;

bool read_label(const char *source, Label *label, GError **error);
void label_clear(Label *label);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Label, label_clear)

/* Whether its kind of input depends on a seed. */
bool has_random_input(const Label *label);
/* Whether its class is exponential or factorial. */
bool label_explodes(const Label *label);
