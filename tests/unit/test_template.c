#include "bench/base/template.h"
#include "tests/unit/support.h"

#include <string.h>

static void keep_message(const char *domain, GLogLevelFlags level, const char *message, void *messages) {
    (void)domain;
    (void)level;
    g_string_append(messages, message);
}

/* Returns what the engine complains of while it renders the block. */
static Text complaints_about(const char *block, const json_t *values) {
    g_autoptr(GString) messages = g_string_new("");
    const guint handler = g_log_set_handler(NULL, G_LOG_LEVEL_CRITICAL, keep_message, messages);
    g_string_free(template_render(block, values, escape_plain), TRUE);
    g_log_remove_handler(NULL, handler);
    return text_of(messages->str);
}

TEST(a_name_that_was_never_put_is_told_from_one_that_is_unset) {
    g_autoptr(json_t) values = json_object();
    put_text(values, "number", "2");
    assert_non_null(strstr(complaints_about("unit_days", values), "unit_days mentions one,"));
    put_text(values, "one", NULL);
    assert_string_equal(complaints_about("unit_days", values), "");
}

TEST(a_branch_that_is_not_taken_has_its_names_checked) {
    g_autoptr(json_t) values = json_object();
    put_text(values, "value", "2");
    put_text(values, "low", NULL);
    assert_non_null(strstr(complaints_about("interval_brief", values), "mentions high,"));
    json_object_del(values, "low");
    put_list(values, "low");
    assert_string_equal(complaints_about("interval_brief", values), "");
}

TEST(a_vocabulary_replaces_and_adds_blocks_in_each_language) {
    assert_string_equal(SAY("input"), "input");
    assert_false(template_exists("board_open"));
    template_vocabulary("pipes");
    assert_string_equal(SAY("input"), "board");
    assert_true(template_exists("board_open"));
    assert_true(template_language("ko", NULL));
    assert_string_equal(SAY("input"), "판");
    template_vocabulary(NULL);
    assert_string_equal(SAY("input"), "입력");
    assert_true(template_language("en", NULL));
}

int main(void) {
    g_setenv("PIPEBENCH_CHECK_TEMPLATES", "1", TRUE);
    g_log_set_always_fatal(G_LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_was_never_put_is_told_from_one_that_is_unset),
        cmocka_unit_test(a_branch_that_is_not_taken_has_its_names_checked),
        cmocka_unit_test(a_vocabulary_replaces_and_adds_blocks_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
