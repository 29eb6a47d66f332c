/* Splits a description into its parts, and a part into tokens. The many ways to type a sign or a number end
 * here. */
#pragma once

#include "bench/problem/description/expression.h"

/* A place in a description, for a message to point at. */
typedef struct {
    Text part;
    const char *at;
} Place;

/* Sets an error that shows the part, with a mark under the place. */
void report_at(Place place, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define FAIL_HERE(place, error, ...) (report_at(place, error, __VA_ARGS__), false)

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_QUOTED,
    TOKEN_SIGN,
    TOKEN_LINES, /* "lines:" */
    TOKEN_CASES, /* "cases:" */
    TOKEN_RULES  /* Any other colon. The rest of the part is not split. */
} TokenKind;

typedef struct {
    TokenKind kind;
    Text text; /* A sign is in its plain form, so that "≤" is "<=". Quotes are left off. */
    Wide number;
    Place place;
} Token;

/* Of Text: what stands between line ends and semicolons, without the empty ones. Null on an error. */
GArray *split_parts(const char *description, GError **error);
/* Of Token, ending with TOKEN_END. Null on an error. */
GArray *split_tokens(Text part, GError **error);

bool is_sign(const Token *token, const char *sign);
/* Steps over the next token if it is that sign. */
bool take_sign(const Token **next, const char *sign);
/* `wanted` says what should have stood in the token's place. It has the value false. */
#define FAIL_EXPECTING(token, wanted, error) (report_unexpected(token, wanted, error), false)
void report_unexpected(const Token *token, const char *wanted, GError **error);
