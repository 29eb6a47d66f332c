/* The holders of a record, and the class, line and range of memory, on scripted bytes. */
#include "bench/measure/memory/holders.h"
#include "bench/model/memory/memory_class.h"
#include "tests/unit/support.h"

enum { LARGEST_N = 1000000 };
static const int64_t SIZES[] = {2, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192, 12288, 16384};

typedef double (*Bytes)(double n);

/* The first holder is on line 1, and the second, which may be null, on line 2. */
static MemoryUse use_of(Bytes first, Bytes second) {
    g_auto(Profile) profile = profile_new("scripted", "random", UNIT_INSTRUCTIONS);
    const Sweep *curve = add_empty_sweep(&profile, profile.memory,
                                         &(const SweepPlan){.kind = SWEEP_TOGETHER, .held.count = 1});
    Group holders[] = {{.line = 1, .width = 1}, {.line = 2, .width = 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        PUSH(ProfileSize, curve->counts.sizes,
             {.n = SIZES[i], .inputs = 1, .input_bytes = 8, .output_bytes = 8});
        holders[0].executions[i] = first((double)SIZES[i]);
        holders[1].executions[i] = second ? second((double)SIZES[i]) : 4096;
    }
    g_array_append_vals(curve->counts.groups, holders, G_N_ELEMENTS(holders));
    return classify_memory(&profile, &(const NamedSizes){0}, LARGEST_N);
}

static Text class_of(Bytes bytes) {
    const MemoryUse use = use_of(bytes, NULL);
    return class_name(&use.complexity);
}

static double doubling(double n) {
    return 8 * exp2(ceil(log2(n)));
}

static double quadrupling(double n) {
    return 16 * pow(4, ceil(log2(n) / 2));
}

static void a_container_that_grows_in_steps_is_linear(void **state G_GNUC_UNUSED) {
    assert_string_equal(class_of(doubling), "N");
    assert_string_equal(class_of(quadrupling), "N");
}

static double short_rows(double n) {
    return n * (40 + 4 * (floor(log2(n)) + 1));
}

static double late_start(double n) {
    return fmax(20000, 60 * n);
}

static void a_faint_logarithm_is_told_from_a_late_start(void **state G_GNUC_UNUSED) {
    assert_string_equal(class_of(short_rows), "N log N");
    assert_string_equal(class_of(late_start), "N");
}

/* A heap has all of M edges but a few, whose number scatters. */
static double nearly_all(double n) {
    return n * (50 + 1.5 * log2(n) + (n == 8192 ? -0.4 : 0));
}

static void a_logarithm_that_scatters_is_not_believed(void **state G_GNUC_UNUSED) {
    assert_string_equal(class_of(nearly_all), "unknown");
}

static double buffer(double n) {
    return fmin(10 * n, 65536);
}

static double saturating(double n) {
    return 400000 * (1 - exp(-n / 4000));
}

static void a_buffer_that_fills_up_is_constant(void **state G_GNUC_UNUSED) {
    assert_string_equal(class_of(buffer), "1");
}

static double sudden(double n) {
    return n > 8192 ? n * n : 0;
}

static void what_is_still_bending_gets_no_class(void **state G_GNUC_UNUSED) {
    assert_string_equal(class_of(saturating), "unknown");
    const MemoryUse use = use_of(doubling, sudden);
    assert_string_equal(class_name(&use.complexity), "unknown");
    assert_true(isnan(use.most_bytes));
}

static double large_list(double n) {
    return 1000 * n;
}

static double small_table(double n) {
    return n * n / 64;
}

static void the_line_is_the_one_that_holds_most_at_the_largest_input(void **state G_GNUC_UNUSED) {
    const MemoryUse use = use_of(large_list, small_table);
    assert_true(large_list(16384) > small_table(16384));
    assert_string_equal(class_name(&use.complexity), "N^2");
    assert_int_equal(use.complexity.line, 2);
    const double real = large_list(LARGEST_N) + small_table(LARGEST_N);
    assert_true(fabs(use.likely_bytes / real - 1) < 0.01);
    assert_true(use.least_bytes < real && real < use.most_bytes);
}

/* The sites 0 and 1 are of one line. */
static GString *record_of(const MemoryEvent *events, uint32_t count) {
    const HoldingSite sites[] = {{.places = {5, 70}}, {.places = {71}}};
    const RecordHeader header = {.site_count = G_N_ELEMENTS(sites), .event_count = count};
    GString *bytes = g_string_new_len((const char *)&header, sizeof header);
    g_string_append_len(bytes, (const char *)sites, sizeof sites);
    return g_string_append_len(bytes, (const char *)events, (gssize)(count * sizeof *events));
}

static int32_t tens_of(const void *context G_GNUC_UNUSED, uint64_t address) {
    return (int32_t)(address / 10);
}

static int64_t peak_of(const MemoryEvent *events, uint32_t count) {
    g_auto(MemoryRecord) record = {0};
    assert_true(memory_record_read(record_of(events, count), &record));
    g_autoptr(GArray) holders = holders_in(&record, tens_of, NULL);
    assert_int_equal(holders->len, 1);
    assert_int_equal(AT(Holder, holders, 0).line, 7);
    return AT(Holder, holders, 0).bytes;
}

static void a_line_holds_what_its_sites_have_at_once(void **state G_GNUC_UNUSED) {
    assert_int_equal(peak_of((const MemoryEvent[]){{0, 100}, {0, -100}, {1, 80}, {1, -80}}, 4), 100);
    assert_int_equal(peak_of((const MemoryEvent[]){{0, 100}, {1, 80}, {1, -80}, {0, -100}}, 4), 180);
}

static void a_container_that_moves_is_not_counted_twice(void **state G_GNUC_UNUSED) {
    assert_int_equal(peak_of((const MemoryEvent[]){{0, 100}, {0, 200}, {0, -100}}, 3), 200);
}

static void a_damaged_record_is_refused(void **state G_GNUC_UNUSED) {
    g_auto(MemoryRecord) of_no_site = {0};
    assert_false(memory_record_read(record_of(&(const MemoryEvent){2, 100}, 1), &of_no_site));
    GString *cut = record_of(&(const MemoryEvent){0, 100}, 1);
    g_auto(MemoryRecord) cut_off = {0};
    assert_false(memory_record_read(g_string_truncate(cut, cut->len - 1), &cut_off));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_container_that_grows_in_steps_is_linear),
        cmocka_unit_test(a_faint_logarithm_is_told_from_a_late_start),
        cmocka_unit_test(a_logarithm_that_scatters_is_not_believed),
        cmocka_unit_test(a_buffer_that_fills_up_is_constant),
        cmocka_unit_test(what_is_still_bending_gets_no_class),
        cmocka_unit_test(the_line_is_the_one_that_holds_most_at_the_largest_input),
        cmocka_unit_test(a_line_holds_what_its_sites_have_at_once),
        cmocka_unit_test(a_container_that_moves_is_not_counted_twice),
        cmocka_unit_test(a_damaged_record_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
