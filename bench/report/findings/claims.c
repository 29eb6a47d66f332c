#include "bench/report/findings/claims.h"

#include "bench/problem/languages.h"

static const ClaimFormat FORMATS[CLAIM_KIND_COUNT] = {
    [CLAIM_CLASS] = {.name = "class", .unit = ""},
    [CLAIM_LEADING_COEFFICIENT] = {.name = "leading-coefficient"},
    [CLAIM_INSTRUCTIONS] = {.name = "instructions", .unit = "instructions"},
    [CLAIM_CACHE_MISSES] = {.name = "cache-misses", .unit = "misses"},
    [CLAIM_BRANCH_MISSES] = {.name = "branch-misses", .unit = "misses"},
    [CLAIM_CALLS] = {.name = "steps", .unit = "calls"},
    [CLAIM_LINE_RUNS] = {.name = "steps", .unit = "runs"},
    [CLAIM_EXPONENT] = {.name = "exponent", .unit = ""},
    [CLAIM_FACTOR] = {.name = "factor", .unit = ""},
    [CLAIM_TIME] = {.name = "time", .unit = "ns"},
    [CLAIM_RATIO] = {.name = "ratio"},
    [CLAIM_LAST_RATIO] = {.name = "ratio"},
    [CLAIM_LAST_RATIO_SIZE] = {.name = "ratio"},
    [CLAIM_SLOWER_FROM] = {.name = "slower-from", .unit = "N"},
    [CLAIM_NODE_TIME] = {.name = "node-ns", .unit = "ns"},
    [CLAIM_PROJECTED_TIME] = {.name = "projected-time", .unit = "ns"},
    [CLAIM_PROJECTED_MEMORY] = {.name = "projected-memory", .unit = "bytes"},
    [CLAIM_REACH_TIME] = {.name = "reach-time"},
    [CLAIM_REACH_MEMORY] = {.name = "reach-memory"},
};

static const ClaimFormat *format_of(const Claim *claim) {
    return claim->kind == CLAIM_OWN ? claim->own : &FORMATS[claim->kind];
}

ClaimNames claim_names(const Claim *claim) {
    return (ClaimNames){.solution = claim->about ? claim->about->solution->name : NULL,
                        .rival = claim->rival ? claim->rival->name : NULL,
                        .board = claim->board};
}

Text claim_key(const Claim *claim, const ClaimNames *names) {
    g_autoptr(GString) key = g_string_new(format_of(claim)->name);
    if (claim->about) {
        g_string_append_printf(key, "/%s", names->solution);
    }
    if (claim->kind == CLAIM_SLOWER_FROM) {
        g_string_append_printf(key, "/%s", names->rival);
    }
    if (claim->variant) {
        g_string_append_printf(key, "/%s", claim->variant);
    }
    g_string_append_printf(key, "/%s", names->board);
    if (claim->first_n > 0) {
        g_string_append_printf(key, "/%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, claim->first_n, claim->n);
    } else if (claim->n > 0) {
        g_string_append_printf(key, "/%" G_GINT64_FORMAT, claim->n);
    }
    if (claim->kind == CLAIM_LAST_RATIO_SIZE) {
        g_string_append(key, "/size");
    }
    return text_of(key->str);
}

static Text unit_of(const Claim *claim) {
    if (claim->kind == CLAIM_RATIO) {
        return text_format("x %s", claim->rival->name);
    }
    if (claim->kind == CLAIM_LEADING_COEFFICIENT && claim->about) {
        const Language *language = language_named(claim->about->solution->dialect);
        return language && language->counter == COUNTER_BYTECODE ? "bytecodes" : "instructions";
    }
    return format_of(claim)->unit;
}

void add_claim(GArray *claims, Claim claim) {
    if (claim.about) {
        claim.board = claim.about->board;
    }
    const ClaimNames names = claim_names(&claim);
    claim.key = claim_key(&claim, &names);
    claim.unit = unit_of(&claim);
    PUSH(Claim, claims, claim);
}

const char *claim_kind_name(const Claim *claim) {
    return format_of(claim)->name;
}
