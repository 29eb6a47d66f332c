#include "bench/base/console.h"

#include "bench/base/escape.h"
#include "bench/base/units.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { STAGE_WIDTH = 18, BAR_WIDTH = 30, SHORTEST_BAR = 10, USUAL_COLUMNS = 80 };
#define BAR_INTERVAL_NS (100 * MILLISECOND_NS)
#define LINE_INTERVAL_NS (2 * SECOND_NS)
#define ERASE_LINE "\r\033[K"

static struct {
    Text stage;
    double started_ns, drawn_ns;
    int32_t tenths; /* This many were done when progress was last shown. */
    bool bar_shown;
} progress;

static bool reader_has_left = false;

void print_result(GString *text) {
    g_autoptr(GString) owned = text;
    end_progress();
    const bool written = fwrite(owned->str, 1, owned->len, stdout) == owned->len && fflush(stdout) == 0;
    reader_has_left = reader_has_left || (!written && errno == EPIPE);
}

bool output_is_closed(void) {
    return reader_has_left;
}

void print_diagnostics(GString *text) {
    g_autoptr(GString) owned = text;
    end_progress();
    (void)fputs(owned->str, stderr);
}

void print_notice(const char *message) {
    print_diagnostics(g_string_new(text_format("pipebench: %s\n", message)));
}

static Text time_remaining(double elapsed_ns, double share_done) {
    /* An estimate from the first moments would jump about. */
    if (share_done < 0.02 || elapsed_ns < SECOND_NS) {
        return "";
    }
    const int32_t seconds = (int32_t)fmin(ceil(elapsed_ns / share_done * (1 - share_done) / SECOND_NS), 1e9);
    return text_format(", about %d:%02d left", seconds / 60, seconds % 60);
}

static int32_t terminal_columns(void) {
    struct winsize window = {0};
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return known ? window.ws_col : USUAL_COLUMNS;
}

/* A line that wraps cannot be drawn over. So on a narrow terminal the bar shrinks, then it is left out, and
 * then the time remaining is left out too. */
static void draw_bar(double share_done, Text remaining) {
    int32_t room = terminal_columns() - 1 - (int32_t)strlen(" 100%");
    g_autoptr(GString) line = g_string_new(progress.stage);
    while (line->len > 0 && display_width(line->str) > room) {
        g_string_truncate(line, (gsize)(g_utf8_prev_char(line->str + line->len) - line->str));
    }
    const int32_t stage_width = display_width(line->str);
    const int32_t padding = MAX(STAGE_WIDTH - stage_width, 0);
    room -= stage_width;
    const int32_t bar_width = MIN(BAR_WIDTH, room - padding - (int32_t)strlen(" [], about 00:00 left"));
    if (bar_width >= SHORTEST_BAR) {
        g_string_append_printf(line, "%*s [", padding, "");
        for (int32_t i = 1; i <= bar_width; i++) {
            g_string_append_c(line, i <= share_done * bar_width ? '#' : '.');
        }
        g_string_append_c(line, ']');
        room -= padding + bar_width + (int32_t)strlen(" []");
    }
    (void)fprintf(stderr, ERASE_LINE "%s %3.0f%%%s", line->str, floor(100 * share_done),
                  (int32_t)strlen(remaining) <= room ? remaining : "");
    progress.bar_shown = true;
}

static bool can_draw_bar(void) {
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static bool is_update_due(double now_ns, int32_t tenths) {
    const double waited_ns = now_ns - progress.drawn_ns;
    if (can_draw_bar()) {
        return waited_ns > BAR_INTERVAL_NS;
    }
    return tenths > progress.tenths && waited_ns > LINE_INTERVAL_NS;
}

void show_progress(const char *stage, double share_done) {
    const double now_ns = (double)g_get_monotonic_time() * MICROSECOND_NS;
    const double share = fmin(fmax(share_done, 0), 1);
    const int32_t tenths = (int32_t)(share * 10);
    const bool is_new_stage = !text_equal(stage, progress.stage);
    if (is_new_stage) {
        progress.stage = text_of(stage);
        progress.started_ns = now_ns;
    } else if (!is_update_due(now_ns, tenths)) {
        return;
    }
    const Text remaining = time_remaining(now_ns - progress.started_ns, share);
    if (can_draw_bar()) {
        draw_bar(share, remaining);
    } else if (is_new_stage) {
        (void)fprintf(stderr, "%s\n", stage);
    } else {
        (void)fprintf(stderr, "%s: %.0f%%%s\n", stage, floor(100 * share), remaining);
    }
    progress.drawn_ns = now_ns;
    progress.tenths = tenths;
}

void show_progress_on_terminal(const char *stage, double share_done) {
    if (isatty(STDERR_FILENO)) {
        show_progress(stage, share_done);
    }
}

void end_progress(void) {
    if (progress.bar_shown) {
        (void)fputs(ERASE_LINE, stderr);
        progress.bar_shown = false;
    }
}
