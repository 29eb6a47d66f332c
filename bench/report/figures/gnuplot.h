/* Has gnuplot draw figures, and checks that what it drew is sound. */
#pragma once

#include "bench/report/figures/script.h"

typedef enum { PICTURE_SVG, PICTURE_PNG, PICTURE_PDF, PICTURE_FORMAT_COUNT } PictureFormat;

/* The scripts of plots/ that a figure's own script loads. */
enum { SHARED_SCRIPT_COUNT = 4 };
extern const char *const SHARED_SCRIPTS[SHARED_SCRIPT_COUNT];

/* The file name of a figure's picture, such as "blowup.svg". */
Text picture_name(Text figure, PictureFormat format);
/* The format that the path's extension names. The result is false if it names none. */
bool picture_format_of(const char *path, PictureFormat *format);

/* Creates the folder, and writes into it the figures' scripts and data, and the scripts of plots/. */
bool gnuplot_write_sources(const char *folder, const GArray *figures, GError **error);

/* Draws every format of the figures whose sources are in the folder. A figure that fails leaves no picture,
 * and the others are still drawn. If no font has some letter, figures with it are drawn as SVG only, and
 * `missing_letter` is set. */
bool gnuplot_draw_all(const char *folder, const GArray *figures, Text *missing_letter, GError **error);

/* The bytes of one picture, or null on an error. */
GString *gnuplot_draw_one(const Figure *figure, PictureFormat format, GError **error);

/* From each figure's name to its SVG (a GString) with the panels in one column. One that failed is missing.
 */
GHashTable *gnuplot_draw_for_phone(const GArray *figures);
