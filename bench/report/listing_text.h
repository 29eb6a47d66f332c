/* A listing as aligned plain text, in the chosen language:
 *
 *   line  grows as  share
 *      8  N           <1%  for (int i = 0; i < n; i++)
 *      9  N²          97%      for (int j = 0; j < i; j++) ...
 */
#pragma once

#include "bench/model/classify/listing.h"

/* Each line starts with `indent` and ends with a line break. The lines before the first that ran, such as
 * includes, are left out, and so are those after the last. */
GString *listing_text(const Listing *listing, const char *indent);

/* The same for the busiest few of the lines that grow as fast as the whole solution, with their shares. */
GString *excerpt_text(const Listing *listing, const Complexity *whole, const char *indent);
