#include "bench/store/csv.h"
#include "tests/unit/support.h"

typedef struct {
    Text name;
    int64_t count;
    double real;
    int64_t later;
} Record;

static const Field FIELDS[] = {FIELD(Record, name, FIELD_TEXT), FIELD(Record, count, FIELD_INT64),
                               FIELD(Record, real, FIELD_REAL, .max = 1e18),
                               FIELD(Record, later, FIELD_INT64, .optional = true)};
static const Schema RECORDS = SCHEMA(Record, FIELDS);

/* The rows as we would write them, or the error. */
static Text reread_as(const char *text, bool has_exact_counts) {
    g_autoptr(GString) contents = g_string_new(text);
    g_autoptr(GArray) records = ARRAY_OF(Record);
    g_autoptr(GError) error = NULL;
    CsvReading reading = {
        .schema = &RECORDS, .name = "f", .required_fields = 3, .has_exact_counts = has_exact_counts};
    if (!csv_read(contents, &reading, records, &error)) {
        return text_of(error->message);
    }
    g_autoptr(GString) written = csv_of(&RECORDS, records);
    return text_of(strchr(written->str, '\n') + 1);
}

static Text reread(const char *text) {
    return reread_as(text, false);
}

TEST(an_exact_count_that_has_lost_digits_is_an_error) {
    assert_contains(reread_as("name,count,real\na,1.86E+06,1\n", true),
                    "f:2: count is '1.86E+06', an exact count that a spreadsheet has rounded");
    assert_contains(reread_as("name;count;real\na;1,86E+06;1\n", true), "has rounded");
    assert_contains(reread_as("name,count,real\na,2e6,1\n", true), "has rounded");
    assert_string_equal(reread_as("name,count,real\na,1.862801E+06,1.86E+06\n", true),
                        "a,1862801,1860000,\n");
}

TEST(a_last_row_that_is_cut_off_is_an_error) {
    assert_contains(reread("name,real,count,later\na,1,1862801,7\nb,1,18"), "f:3: the file is cut off");
    assert_contains(reread("name,real,count,later\na,1,1862801,\nb,1,18\r\n\r\n"),
                    "f:3: the file is cut off");
    assert_string_equal(reread("name,real,count,later\na,1,1862801\nb,1,18\n"), "a,1862801,1,\nb,18,1,\n");
    assert_string_equal(reread("name,real,count,later\na,1,1862801,\nb,1,18,"), "a,1862801,1,\nb,18,1,\n");
}

TEST(an_added_column_may_be_absent_and_a_released_one_may_not) {
    assert_string_equal(reread("name,count,real\na,1,2.5\n"), "a,1,2.5,\n");
    assert_string_equal(reread("later,name,count,real\n9,a,1,2.5\n"), "a,1,2.5,9\n");
    assert_string_equal(reread("name,count,later\na,1,2\n"), "f:1: the header has no column 'real'");
}

TEST(a_spreadsheets_numbers_keep_their_value) {
    assert_string_equal(reread("name,count,real\na,1.2E+15,1.2E+15\nb,12.0,4.568\n"),
                        "a,1200000000000000,1.2e+15,\nb,12,4.568,\n");
    assert_string_equal(reread("name;count;real\na;1;4,568\nb;2;0,125\n"), "a,1,4.568,\nb,2,0.125,\n");
    assert_contains(reread("name,count,real\na,1.5,1\n"), "f:2: count is '1.5', not a whole number");
}

TEST(a_number_that_could_mean_two_things_is_an_error) {
    static const char *const FILES[] = {
        "name\tcount\treal\na\t1\t12\nb\t1\t4,568\n", "name;count;real\na;1;12\nb;1;4.568\n",
        "name,count,real\na,1,12\nb,1,\"4,568\"\n", "name;count;real\na;1;1,5\nb;1,000;2\n",
        "name;count;real\na;1;1,5\nb;1;4.568\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        assert_contains(reread(FILES[i]), "f:3: ");
        assert_contains(reread(FILES[i]), "no thousands separators");
    }
}

TEST(text_and_every_digit_come_back) {
    assert_string_equal(reread("name,count,real\n\"a,\"\"b\"\"\",9007199254740993,0.30000000000000004\n"),
                        "\"a,\"\"b\"\"\",9007199254740993,0.30000000000000004,\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exact_count_that_has_lost_digits_is_an_error),
        cmocka_unit_test(a_last_row_that_is_cut_off_is_an_error),
        cmocka_unit_test(an_added_column_may_be_absent_and_a_released_one_may_not),
        cmocka_unit_test(a_spreadsheets_numbers_keep_their_value),
        cmocka_unit_test(a_number_that_could_mean_two_things_is_an_error),
        cmocka_unit_test(text_and_every_digit_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
