/* Machines and terminals unlike the one that runs the tests. */
#include "bench/base/console.h"
#include "bench/measure/machine.h"
#include "tests/unit/support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ARM_CORE(implementer, part)                                                                          \
    "processor\t: 0\nmodel name\t: ARMv8 Processor rev 0 (v8l)\nCPU implementer\t: " implementer             \
    "\nCPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: " part "\nCPU revision\t: 0\n\n"

TEST(an_arm_cpu_is_named_by_its_implementer_and_part) {
    assert_string_equal(cpu_name(ARM_CORE("0x41", "0xd0c") ARM_CORE("0x41", "0xd0c")), "Arm Neoverse N1");
    assert_string_equal(cpu_name(ARM_CORE("0x41", "0xd05") ARM_CORE("0x41", "0xd0b")),
                        "Arm Cortex-A55 + Arm Cortex-A76");
    assert_string_equal(cpu_name(ARM_CORE("0x61", "0x000")), "Apple silicon (part 0x000)");
    assert_string_equal(cpu_name(ARM_CORE("0x41", "0xfff")), "Arm (part 0xfff)");
    assert_string_equal(cpu_name(ARM_CORE("0x99", "0xd0c")), "Arm-compatible (implementer 0x99, part 0xd0c)");
}

TEST(other_cpus_keep_their_model_name) {
    assert_string_equal(cpu_name("processor\t: 0\nmodel\t\t: 1\nmodel name\t: AMD EPYC\n\n"), "AMD EPYC");
    assert_null(cpu_name("processor\t: 0\n"));
    assert_null(cpu_name(""));
}

/* What a terminal of this width is sent when a stage begins half done, less the code that clears the line. */
static Text progress_line(uint16_t columns, const char *stage) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || unlockpt(terminal) != 0) {
        skip();
    }
    const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    const int saved = dup(STDERR_FILENO);
    assert_int_equal(ioctl(screen, TIOCSWINSZ, &(const struct winsize){.ws_col = columns}), 0);
    dup2(screen, STDERR_FILENO);
    show_progress(stage, 0.5);
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(screen);
    char sent[256] = {0};
    assert_true(read(terminal, sent, sizeof sent - 1) > 0);
    close(terminal);
    return text_of(sent + strlen("\r\033[K"));
}

TEST(the_progress_line_fits_its_terminal) {
    g_setenv("TERM", "xterm", TRUE);
    assert_string_equal(progress_line(80, "pilot"),
                        "pilot              [###############...............]  50%");
    assert_string_equal(progress_line(55, "measuring"), "measuring          [#####.....]  50%");
    assert_string_equal(progress_line(40, "checking answers"), "checking answers  50%");
    assert_string_equal(progress_line(20, "building 파이프옮기기"), "building 파이  50%");
    assert_contains(progress_line(0, "unknown width"), "[###############...............]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arm_cpu_is_named_by_its_implementer_and_part),
        cmocka_unit_test(other_cpus_keep_their_model_name),
        cmocka_unit_test(the_progress_line_fits_its_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
