#include "bench/base/units.h"
#include "bench/replicate/combination_report.h"
#include "bench/replicate/identity.h"
#include "bench/report/values.h"

enum { LETTERS = 26 };

Text setup_name(int32_t setup) {
    return text_format("%s%c", setup >= LETTERS ? setup_name(setup / LETTERS - 1) : "",
                       'A' + setup % LETTERS);
}

/* The run's own circumstances and warnings, so that a template can use any of them. */
static void put_member(json_t *values, const Member *member) {
    json_t *item = put_item(values, member->copy_of > 0 ? "copies" : "members");
    json_object_update_new(item, report_values(member->findings));
    put_number(item, "number", member->number);
    put_number(item, "copy_of", member->copy_of);
    put_text(item, "folder", member->folder);
    put_text(item, "setup", setup_name(member->setup));
    put_flag(item, "counted", run_of(member)->counts->len > 0);
}

/* Null if the run has nothing of that name. */
typedef Text (*Meaning)(const Run *run, Text name);

static Text board_meaning(const Run *run, Text name) {
    g_autoptr(GArray) boards = run_boards(run);
    return text_index(boards, name) >= 0 ? boards_key(run, name) : NULL;
}

static Text solver_meaning(const Run *run, Text name) {
    return run_solution(run, name) ? source_key(run_solution(run, name)) : NULL;
}

static Text variant_meaning(const Run *run, Text name) {
    return run_solution(run, name) ? run_solution(run, name)->variant : NULL;
}

/* What the same runs lack makes one item. */
static void put_lack(json_t *values, const char *list, Text name, Text runs) {
    const json_t *items = json_object_get(values, list);
    json_t *item = json_array_get(items, json_array_size(items) - 1);
    const bool joins = g_strcmp0(json_string_value(json_object_get(item, "groups")), runs) == 0;
    item = joins ? item : put_item(values, list);
    put_text(item, "name",
             joins ? text_format("%s, %s", json_string_value(json_object_get(item, "name")), name) : name);
    put_text(item, "groups", runs);
}

/* An item in the list `split` if the name means different things, with the runs that share each meaning; and
 * one in `lacking`, unless that is null, if some runs have no such thing. */
static void put_meanings(json_t *values, const Combination *combination, Text name, Meaning meaning,
                         const char *split, const char *lacking) {
    g_autoptr(GArray) meanings = ARRAY_OF(Text);
    g_autoptr(GPtrArray) sharers = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    FOR_EACH (const Member, member, combination->members) {
        const Text own = meaning(run_of(member), name);
        if (member->copy_of == 0 && text_index(meanings, own) < 0) {
            PUSH(Text, meanings, own);
            g_ptr_array_add(sharers, ARRAY_OF(int32_t));
        }
        if (member->copy_of == 0) {
            PUSH(int32_t, sharers->pdata[text_index(meanings, own)], member->number);
        }
    }
    g_autoptr(GArray) groups = ARRAY_OF(Text);
    for (guint i = 0; i < meanings->len; i++) {
        PUSH_IF(AT(Text, meanings, i), Text, groups, run_list(sharers->pdata[i]));
    }
    if (groups->len > 1) {
        json_t *item = put_item(values, split);
        put_text(item, "name", name);
        put_text(item, "groups", text_join(groups, "; "));
    }
    if (lacking && groups->len > 0 && groups->len < meanings->len) {
        put_lack(values, lacking, name, run_list(sharers->pdata[text_index(meanings, NULL)]));
    }
}

Text run_list(const GArray *numbers) {
    g_autoptr(GString) list = g_string_new(format_sizes(numbers));
    g_string_replace(list, "..", "–", 0);
    g_string_replace(list, ",", ", ", 0);
    return SAY("run_list", "numbers", list->str, "several", numbers->len > 1 ? "" : NULL);
}

void put_members(json_t *values, const Combination *combination) {
    g_autoptr(GArray) boards = ARRAY_OF(Text);
    g_autoptr(GArray) solvers = ARRAY_OF(Text);
    FOR_EACH (const Member, member, combination->members) {
        put_member(values, member);
        FOR_EACH (const Text, board, member->findings->analysis->boards) {
            text_add_once(boards, *board);
        }
        FOR_EACH (const Solution, solver, run_of(member)->solutions) {
            text_add_once(solvers, solver->name);
        }
    }
    FOR_EACH (const Text, board, boards) {
        put_meanings(values, combination, *board, board_meaning,
                     family_is_random(&run_of(ITEMS(const Member, combination->members))->problem, *board)
                         ? "other_seeds"
                         : "other_files",
                     "absent_boards");
    }
    FOR_EACH (const Text, solver, solvers) {
        put_meanings(values, combination, *solver, solver_meaning, "other_sources", NULL);
        put_meanings(values, combination, *solver, variant_meaning, "other_variants", NULL);
    }
}
