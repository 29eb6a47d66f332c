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

/* Compares the characters. A null string equals only another null string. CI refuses `==` between strings. */
static inline bool text_equal(const char *a, const char *b) {
    return g_strcmp0(a, b) == 0;
}

/* These make a GHashTable whose keys are Text, which may be null. */
guint text_hash(const void *text);
gboolean text_keys_equal(const void *a, const void *b);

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
/* Makes a valid name of any text: "(my) file" becomes "my_ file". A path needs path_as_text first. */
Text name_from(const char *text);

#define SAVE_AS_UTF8 "save the file as UTF-8"

/* Drops a byte-order mark, and turns each byte that is not UTF-8 into U+FFFD, so that a comment or a note may
 * hold any. A file that is no UTF-8 text at all, such as UTF-16, is an error. */
bool text_decode(GString *contents, GError **error);
/* Whether decoding has replaced any of its bytes. Text that is needed must not be used then. */
bool text_is_garbled(const char *text);
/* For bytes that are all needed, and have not been decoded. The error names the line. */
bool check_utf8(const char *bytes, GError **error);
/* The number of the first line that is not UTF-8, or 0 if there is none. */
int32_t first_garbled_line(const char *bytes);
