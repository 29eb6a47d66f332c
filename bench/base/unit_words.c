#include "bench/base/unit_words.h"

#include "bench/base/template.h"

#include <string.h>

Text number_with_unit(Text number, Unit unit) {
    /* The symbols of less than a second are the same in every language. */
    if (unit.size < SECOND_NS) {
        return text_format("%s %s", number, unit.name);
    }
    const bool is_one = strcmp(number, "1") == 0;
    return SAY(text_format("unit_%s", unit.name), "number", number, "one", text_flag(is_one));
}
