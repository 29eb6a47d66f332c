/* run.json has a receipt for each raw table that was written, by which loading tells that the table has lost
 * rows or digits. A hash would not do, since a spreadsheet changes the bytes of a table that it does not
 * harm.
 */
#pragma once

#include "bench/store/raw_files.h"

/* A time is round if it has at most four digits, and its clock gives at least two more. So at most one time
 * in a hundred is round by chance, and nearly all are once a spreadsheet has rounded them. */
int64_t round_times_of_sample(const Sample *sample);

/* Counts what the run has of that file, which is samples.csv, profiles.json or one of RAW_TABLES. */
Receipt receipt_of(const Run *run, const char *file);
/* How many times the run has in that file. */
int64_t times_in(const Run *run, const char *file);

/* Holds a loaded run against its receipts. Rounded times are an error. A table that has lost rows is left
 * out, and is named in the run's `cut_files`. */
bool check_receipts(const char *folder, Run *run, GError **error);
