/* Tells a value of problem.ini from the quotes around it and the comment after it. Each function takes all
 * that follows the key's = sign, without white space at its ends. */
#pragma once

#include "bench/base/text.h"

/* A number, a range, a file's name or a title. */
Text ini_plain_value(const char *written);
/* A description of the input, in which ; parts the lines and # can be a letter. */
Text ini_description(const char *written);
/* A command line, which keeps the quotes of its words. Its files count from `folder`. Null on an error. */
Text ini_command(const char *written, const char *folder, GError **error);
