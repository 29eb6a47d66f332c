#include "bench/report/values.h"

#include "bench/report/listing_text.h"
#include "bench/report/phrases.h"

void put_value(json_t *object, const char *name, const Value *value) {
    if (value->kind == VALUE_FLAG) {
        put_flag(object, name, value->whole != 0);
        return;
    }
    if (value->kind == VALUE_LISTING) {
        /* Indented, it is a code block of Markdown, in which nothing that the source holds is markup. */
        g_autoptr(GString) text = excerpt_text(value->listing, value->complexity, "    ");
        put_text(object, name, text->str);
        return;
    }
    put_text(object, name, value_words(value, IN_SENTENCE));
    put_text(object, text_format("%s.brief", name), value_words(value, IN_TABLE));
    put_text(object, text_format("%s.bare", name), value_words(value, BARE));
    if (value->kind == VALUE_ESTIMATE) {
        put_text(object, text_format("%s.interval", name), value_words(value, INTERVAL_ALONE));
    }
    if (value->kind == VALUE_BOARD) {
        put_text(object, text_format("%s.id", name), value->text);
    }
}

void put_findings(json_t *values, const Findings *findings) {
    put_flag(values, "any_formula", false);
    FOR_EACH (const Text, topic, findings->topics) {
        put_list(values, *topic);
    }
    FOR_EACH (const Finding, finding, findings->findings) {
        json_t *item = put_item(values, finding->topic);
        FOR_EACH (const Fact, fact, finding->facts) {
            put_value(item, fact->name, &fact->value);
        }
        put_flag(item, "is_first", json_array_size(json_object_get(values, finding->topic)) == 1);
        if (json_is_string(json_object_get(item, "formula"))) {
            put_flag(values, "any_formula", true);
        }
    }
}

void put_sizes(json_t *values, const ProblemFacts *problem) {
    const NamedSizes *sizes = &problem->sizes;
    const bool several = has_several_sizes(sizes);
    put_text(values, "size_called_n", size_called_n(sizes));
    g_autoptr(GArray) others = ARRAY_OF(Text);
    for (size_t i = 0; i < sizes->count; i++) {
        if (i != main_size(sizes)) {
            PUSH(Text, others,
                 text_format("%s=%s", sizes->of[i].name, format_count((uint64_t)sizes->of[i].max)));
        }
    }
    put_text(values, "other_sizes", several ? text_join(others, ", ") : NULL);
    Text corner = NULL;
    FOR_EACH_OF (const InputFamily, family, problem->families, problem->family_count) {
        corner = !corner && family->corner_of ? family->name : corner;
    }
    put_text(values, "corner_family", corner);
}

json_t *report_values(const Findings *findings) {
    json_t *values = json_object();
    put_circumstances(values, findings->analysis);
    put_sizes(values, &findings->analysis->run->problem);
    put_findings(values, findings);
    return values;
}
