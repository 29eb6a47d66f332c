/* Text that nobody has to free, and the rules for text that comes from users. */
#pragma once

#include "bench/base/array.h"
#include "bench/base/error.h"

/* A string that lives as long as the process, which keeps records plain values. It is for names and short
 * phrases, not for bulk output. */
typedef const char *Text;

/* A null string gives a null text. */
Text text_of(const char *string);
Text text_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Compares the characters. A null string equals only another null string. */
static inline bool text_equal(const char *a, const char *b) {
    return a == b || g_strcmp0(a, b) == 0;
}

/* Whether each byte of the string is one of `allowed`. That holds for an empty string too. */
bool consists_of(const char *string, const char *allowed);

/* The place of `wanted` in an array of Text, or -1. */
int32_t text_index(const GArray *texts, Text wanted);
void text_add_once(GArray *texts, Text text);
Text text_join(const GArray *texts, const char *separator);
/* "a", "a and b", "a, b and c". */
Text text_list(const GArray *texts);
/* "1 round", "2 rounds". */
Text text_counted(int64_t count, const char *noun);

/* One printable line of valid UTF-8, cut to about `max_characters`, from any bytes. */
Text text_excerpt(const char *bytes, size_t length, int32_t max_characters);
/* An excerpt in quotes, for messages. */
Text text_quoted(const char *string);

/* Names hold letters and digits of any script, and after the first character also space . _ + and -. */
enum { NAME_MAX_CHARACTERS = 32 };
bool name_is_valid(const char *name);
/* Makes a valid name of any text: "(my) file" becomes "my_ file". */
Text name_from(const char *text);

/* Makes a file's contents valid UTF-8 without a byte-order mark, from UTF-8, UTF-16 or CP949. In a file that
 * is none of them, stray bytes count as Latin-1. A torn last character becomes U+FFFD; zero bytes stay. */
void text_decode(GString *contents);
