#include "bench/cli/console.h"

#include "bench/process/limits.h"
#include "bench/base/escape.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { STAGE_WIDTH = 18, BAR_WIDTH = 30, SHORTEST_BAR = 10, USUAL_COLUMNS = 80, PLAIN_STEPS = 10 };
#define REDRAW_NS (100 * MILLISECOND_NS)

static struct {
    Text stage;
    double started_ns, drawn_ns;
    int32_t step;
    bool bar_shown;
} progress;

void print_result(GString *text) {
    g_autoptr(GString) owned = text;
    end_progress();
    (void)fwrite(owned->str, 1, owned->len, stdout);
    (void)fflush(stdout);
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
    if (share_done < 0.02 || elapsed_ns < SECOND_NS) {
        return "";
    }
    const int32_t seconds = (int32_t)fmin(ceil(elapsed_ns / share_done * (1 - share_done) / SECOND_NS), 1e9);
    return text_format(", about %d:%02d left", seconds / 60, seconds % 60);
}

/* A line that wraps cannot be drawn over. So the bar shrinks and then goes; after it the time remaining. */
static void draw_bar(double share_done, Text remaining) {
    struct winsize window = {0};
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    int32_t room = (known ? window.ws_col : USUAL_COLUMNS) - 1 - (int32_t)strlen(" 100%");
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
    (void)fprintf(stderr, "\r\033[K%s %3.0f%%%s", line->str, floor(100 * share_done),
                  (int32_t)strlen(remaining) <= room ? remaining : "");
    progress.bar_shown = true;
}

void show_progress(const char *stage, double share_done) {
    const double now_ns = monotonic_ns();
    const bool begins = text_of(stage) != progress.stage;
    if (begins) {
        progress.stage = text_of(stage);
        progress.started_ns = progress.drawn_ns = now_ns;
        progress.step = 0;
    }
    const double share = fmin(fmax(share_done, 0), 1);
    const int32_t step = (int32_t)(share * PLAIN_STEPS);
    const bool on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    const bool due = on_terminal ? now_ns - progress.drawn_ns > REDRAW_NS
                                 : step > progress.step && now_ns - progress.drawn_ns > 2 * SECOND_NS;
    if (!begins && !due) {
        return;
    }
    const Text remaining = time_remaining(now_ns - progress.started_ns, share);
    if (on_terminal) {
        draw_bar(share, remaining);
    } else {
        (void)fprintf(stderr, "%s%s\n", stage,
                      begins ? "" : text_format(": %.0f%%%s", floor(100 * share), remaining));
    }
    progress.drawn_ns = now_ns;
    progress.step = step;
}

void show_progress_on_terminal(const char *stage, double share_done) {
    if (isatty(STDERR_FILENO)) {
        show_progress(stage, share_done);
    }
}

void end_progress(void) {
    if (progress.bar_shown) {
        (void)fputs("\r\033[K", stderr);
        progress.bar_shown = false;
    }
}
