/* What a confined program can and cannot do. Each target is a file, a server or a process of the test's own.
 */
#include "bench/base/files.h"
#include "bench/process/blame.h"
#include "bench/process/linux.h"
#include "tests/unit/support.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

/* Those of Linux 5.13, of Debian 12, and of this kernel. */
static const char *const VERSIONS[] = {"1", "2", "99"};
static const Limits LIMITS = {.time_ns = MINUTE_NS, .memory_bytes = 1024 * MIB, .cpu = ANY_CPU};

enum { LEFT_OPEN = 100 };

static Text folder;
static Program trespasser;

static void use_version(const char *version) {
    g_setenv("PIPEBENCH_LANDLOCK", version, TRUE);
}

static void needs_landlock(void) {
    use_version("99");
    if (!confinement_is_on()) {
        skip();
    }
}

static Text file_with(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
    return text_of(path);
}

static int set_up(void **state G_GNUC_UNUSED) {
    folder = folder_temporary(NULL);
    /* As a shell's would be, it is open before anything is started. */
    dup2(open(path_join(folder, "log"), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), LEFT_OPEN);
    Solution solution = {.name = "trespass", .file = SOURCE_DIR "/tests/programs/trespass.c"};
    return !program_prepare(&solution, path_join(folder, "trespass"), &trespasser, NULL);
}

static int tear_down(void **state G_GNUC_UNUSED) {
    program_clear(&trespasser);
    folder_remove(folder);
    return 0;
}

static ProcessEnd attempt(const char *action, const char *target) {
    g_autoptr(GArray) words = PUSH(Text, PUSH(Text, g_array_copy(trespasser.words), action), target);
    Launch launch = program_launch(&trespasser, NULL, LIMITS);
    launch.words = words;
    ProcessEnd end;
    assert_true(process_run(&launch, &end, NULL));
    return end;
}

static void expect(bool allowed, const char *version, const char *action, const char *target) {
    use_version(version);
    g_auto(ProcessEnd) end = attempt(action, target);
    if (end.wait_status != W_EXITCODE(!allowed, 0) || end.stopped) {
        fail_msg("%s %s with Landlock %s: %s", action, target, version, describe_end(&end));
    }
}

/* That it is allowed without confinement shows that the attempt is a real one. */
static void expect_refused(const char *action, const char *target) {
    FOR_EACH_OF (const char *const, version, VERSIONS, G_N_ELEMENTS(VERSIONS)) {
        expect(false, *version, action, target);
    }
    expect(true, "off", action, target);
}

TEST(the_files_of_others_are_out_of_reach) {
    needs_landlock();
    for (const char *const *action = WORDS("read", "write", "remove", "truncate", "truncate-by-opening",
                                           "truncate-without-access", "chmod", "touch", "symlink", "link");
         *action; action++) {
        expect_refused(*action, file_with(path_join(folder, "1.ans"), "42\n"));
    }
    expect_refused("list", folder);
    expect_refused("create", path_join(folder, "new"));
    expect_refused("create", "../cache");
    expect_refused("fifo", "");
    expect_refused("read", text_format("/proc/%d/environ", (int)getpid()));
}

TEST(what_it_may_read_it_cannot_change) {
    needs_landlock();
    for (const char *const *action = WORDS("write", "truncate-by-opening", "link"); *action; action++) {
        const Text file = file_with(path_join(trespasser.build_folder, "header.h"), "text\n");
        expect(true, "2", "read", file);
        expect_refused(*action, file);
    }
}

TEST(a_descriptor_that_the_shell_left_open_is_closed) {
    needs_landlock();
    expect_refused("descriptor", text_format("%d", LEFT_OPEN));
}

static void expect_port_refused(int type, const char *action) {
    const int server = socket(AF_INET, type | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    if (server < 0 || bind(server, (struct sockaddr *)&address, length) != 0) {
        skip();
    }
    assert_int_equal(getsockname(server, (struct sockaddr *)&address, &length), 0);
    assert_true(type == SOCK_DGRAM || listen(server, 8) == 0);
    expect_refused(action, text_format("%d", ntohs(address.sin_port)));
    close(server);
}

TEST(no_server_can_be_reached) {
    needs_landlock();
    const int server = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    g_strlcpy(address.sun_path, path_join(folder, "socket"), sizeof address.sun_path);
    assert_int_equal(bind(server, (struct sockaddr *)&address, sizeof address), 0);
    expect_refused("local", address.sun_path);
    close(server);
    expect_port_refused(SOCK_STREAM, "tcp");
    expect_port_refused(SOCK_DGRAM, "udp");
}

/* The signal is number 0, which only asks whether one could be sent. */
TEST(other_processes_are_left_alone_where_the_kernel_can_see_to_it) {
    enum { CALL_CREATE_RULESET = 444, ASK_FOR_VERSION = 1, VERSION_OF_SIGNALS = 6 };
    needs_landlock();
    const Text own = text_format("%d", (int)getpid());
    expect_refused("limit", own);
    expect_refused("priority", own);
    expect_refused("cpus", own);
    expect(true, "2", "signal", own);
    expect(syscall(CALL_CREATE_RULESET, NULL, 0, ASK_FOR_VERSION) < VERSION_OF_SIGNALS, "99", "signal", own);
}

TEST(each_run_gets_an_empty_folder_that_it_can_use) {
    for (const char *const *version = WORDS("1", "2", "99", "off", "off"); *version; version++) {
        expect(true, *version, "own", "");
    }
}

TEST(its_files_are_bounded_together) {
    expect(true, "99", "fill", "2");
    g_auto(ProcessEnd) end = attempt("fill", "3");
    assert_int_equal(end.status, STATUS_WRONG);
    assert_string_equal(describe_end(&end), "stopped after writing more than 256 MiB of files");
}

TEST(a_compiler_cannot_include_a_classmates_source) {
    needs_landlock();
    const Text theirs = file_with(path_join(folder, "theirs.c"), "int main(void) {}\n");
    Solution copied = {
        .name = "copied",
        .file = file_with(path_join(folder, "copied.c"), text_format("#include \"%s\"\n", theirs))};
    g_auto(Program) confined = {0};
    g_autoptr(GError) error = NULL;
    assert_false(program_prepare(&copied, path_join(folder, "confined"), &confined, &error));
    assert_int_equal(error->code, ERROR_COMPILATION);
    assert_contains(error->message, "theirs.c: Permission denied");
    use_version("off");
    g_auto(Program) unconfined = {0};
    assert_true(program_prepare(&copied, path_join(folder, "unconfined"), &unconfined, NULL));
}

/* Kotlin takes many seconds to build, and is left to tests/confinement_trials.sh. */
TEST(each_installed_toolchain_works_with_the_landlock_of_debian_12) {
    use_version("2");
    for (const char *const *name = WORDS("C", "C++17", "Java", "CPython", "PyPy", "JavaScript", "Rust");
         *name; name++) {
        g_auto(Program) program = {0};
        g_autoptr(GError) error = NULL;
        if (!program_prepare_trivial(language_named(*name), path_join(folder, *name), &program, &error)) {
            if (error->code != ERROR_NO_TOOLCHAIN) {
                fail_msg("%s", error->message);
            }
            continue;
        }
        const Launch launch = program_launch(&program, NULL, LIMITS);
        g_auto(ProcessEnd) end = {0};
        assert_true(process_run(&launch, &end, NULL));
        assert_string_equal(end.output->str, TRIVIAL_OUTPUT);
    }
}

static void *spin(void *unused G_GNUC_UNUSED) {
    for (volatile bool forever = true; forever;) {
    }
    return NULL;
}

/* Its time need not advance, since other programs may be keeping it from the CPU. */
TEST(a_process_whose_main_thread_waits_for_another_is_not_asleep) {
    for (int32_t spins = 0; spins <= 1; spins++) {
        const pid_t child = fork();
        if (child == 0) {
            pthread_t thread;
            if (spins) {
                pthread_create(&thread, NULL, spin, NULL);
            }
            pause();
        }
        ProcessUsage usage = {0};
        while (process_usage(child, &usage) && (usage.state != 'S' || usage.threads <= spins)) {
            g_usleep(1000);
        }
        const bool runnable = has_runnable_thread(child, &usage);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        assert_int_equal(runnable, spins);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_of_others_are_out_of_reach),
        cmocka_unit_test(what_it_may_read_it_cannot_change),
        cmocka_unit_test(a_descriptor_that_the_shell_left_open_is_closed),
        cmocka_unit_test(no_server_can_be_reached),
        cmocka_unit_test(other_processes_are_left_alone_where_the_kernel_can_see_to_it),
        cmocka_unit_test(each_run_gets_an_empty_folder_that_it_can_use),
        cmocka_unit_test(its_files_are_bounded_together),
        cmocka_unit_test(a_compiler_cannot_include_a_classmates_source),
        cmocka_unit_test(each_installed_toolchain_works_with_the_landlock_of_debian_12),
        cmocka_unit_test(a_process_whose_main_thread_waits_for_another_is_not_asleep),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
