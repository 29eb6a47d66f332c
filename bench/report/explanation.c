#include "bench/report/explanation.h"

#include "bench/base/template.h"
#include "bench/base/unit_words.h"
#include "bench/report/listing_text.h"
#include "bench/report/values.h"

enum { TERMINAL_COLUMNS = 110 };

GString *explanation_text(const Findings *findings) {
    g_autoptr(json_t) values = json_object();
    put_findings(values, findings);
    g_autoptr(GString) sentences = template_render("explanation", values, escape_plain);
    GString *text = wrap_lines(sentences->str, TERMINAL_COLUMNS);
    /* The lines of an input must stay as they are. */
    g_autoptr(GString) input = template_render("failing_input_shown", values, escape_plain);
    g_string_append(text, input->str);
    const Analysis *analysis = findings->analysis;
    const Listing *listing = overall_listing(analysis, ITEMS(const Solution, analysis->run->solutions));
    if (listing) {
        g_autoptr(GString) lines = listing_text(listing, "");
        g_autoptr(GString) above = template_render("above_listing", values, escape_plain);
        g_string_append_printf(text, "\n%s%s", above->str, lines->str);
    }
    return text;
}
