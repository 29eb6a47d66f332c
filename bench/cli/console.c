#include "bench/cli/console.h"

#include "bench/measure/limits.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, PLAIN_STEPS = 10 };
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

static void draw_bar(double share_done, Text remaining) {
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)(share_done * BAR_WIDTH));
    (void)fprintf(stderr, "\r\033[K%-16s [%s] %3.0f%%%s", progress.stage, bar, floor(100 * share_done),
                  remaining);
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

void end_progress(void) {
    if (progress.bar_shown) {
        (void)fputs("\r\033[K", stderr);
        progress.bar_shown = false;
    }
}
