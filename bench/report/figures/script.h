/* A figure as gnuplot takes it: a script of plots/ under a block of settings, and a CSV file. */
#pragma once

#include "bench/base/text.h"

/* Where a figure will be seen. The first is a run's own, and the others are the choices of `--style`. */
typedef enum { MEDIUM_REPORT, MEDIUM_COLUMN, MEDIUM_PAGE, MEDIUM_SLIDE, MEDIUM_COUNT } Medium;

/* plots/style.gp has each medium's sizes. */
typedef struct {
    const char *name;
    double inches; /* gnuplot cannot write this width into an SVG. */
    int32_t most_panels;
    bool is_titled;
    /* So many characters fit into a line of the title, and into a line of text across the page. */
    int32_t title_columns, text_columns;
} MediumInfo;

extern const MediumInfo MEDIA[MEDIUM_COUNT];

/* What every figure has around its contents. */
typedef struct {
    Medium medium;
    Text title; /* It is null or empty if none is shown. */
    /* A notice says that some data is missing, or that the times come from a disturbed run. */
    bool partial, disturbed;
    Text file_stem; /* The script reads and writes files of this name. Null stands for the figure's. */
} PageSetup;

typedef struct {
    Text name;
    Text alt;
    Text caption;            /* For a report, which says elsewhere how and where the run was measured. */
    Text standalone_caption; /* For a figure on its own. It may be null if `caption` serves for both. */
    GString *script;         /* NAME.gp */
    GString *data;           /* NAME.csv */
} Figure;

void figure_clear(Figure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)
/* An empty array of Figure. Freeing the array frees its figures. */
GArray *figures_new(void);

/* A figure with no data yet, whose script has the settings of the page. */
Figure figure_begin(Text name, const PageSetup *page);
/* Values are in gnuplot's syntax. `values` is of Text, and an empty array sets nothing. */
void figure_set(const Figure *figure, const char *setting, Text value);
void figure_set_array(const Figure *figure, const char *setting, const GArray *values);
/* Ends the settings, and appends plots/NAME.gp. */
void figure_end(const Figure *figure);

/* The title of a figure's panel number `index`, from 0. It gets a letter by which a paper can refer to it. */
Text panel_title(Medium medium, int32_t index, Text words);

/* Any text as a string in which gnuplot runs and expands nothing. Null is an empty string. */
Text gnuplot_string(const char *text);
Text gnuplot_number(double value);

/* The text with line breaks added, at spaces if it can, so that no line is wider than `columns`. */
Text text_wrapped(const char *text, int32_t columns);
int32_t count_lines(const char *text);
