/* Counts the bytecodes of a Java or Kotlin program, with guests/Server.java as its server. */
#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/counter.h"
#include "bench/measure/counters/protocol.h"
#include "bench/measure/counters/steps.h"
#include "bench/process/tool.h"

#define AGENT_JAR EXCHANGE_FOLDER "/agent.jar"
#define DEBIAN_ASM "/usr/share/java/asm.jar:/usr/share/java/asm-tree.jar"
#define AGENT_SOURCES "Agent.java", "Counter.java", "Probes.java", "Server.java", "Steps.java"
#define MANIFEST "Premain-Class: pipebench.Agent\nCan-Retransform-Classes: true\n"

/* The JVM's heap may grow to the judge's 1920 MiB before it collects garbage. */
#define JVM_MEMORY_BYTES (4096 * MIB)

/* The columns that Counter.java writes. */
enum { COLUMN_ID, COLUMN_LINE, COLUMN_IS_OWN, COLUMN_WIDTH, COLUMN_EXECUTIONS, COLUMN_COUNT };

/* The agent is compiled by the JDK that will run it, once for all programs. One of these is then set. */
static GMutex agent_lock;
static GString *agent_jar;
static Cause why_no_agent;

static const char *asm_class_path(void) {
    const char *chosen = g_getenv("PIPEBENCH_ASM");
    return chosen ? chosen : DEBIAN_ASM;
}

static bool has_asm(void) {
    g_auto(GStrv) jars = g_strsplit(asm_class_path(), ":", -1);
    for (char **jar = jars; *jar; jar++) {
        if (!g_path_is_absolute(*jar) || !file_exists(*jar)) {
            return false;
        }
    }
    return *jars != NULL;
}

/* Sets why_no_agent if the tool fails. */
static bool run_jdk_tool(const char *const *words, const char *folder, GError **error) {
    g_auto(ProcessEnd) end = {0};
    if (!tool_run(&(const Tool){.words = words, .directory = folder}, &end, error)) {
        return false;
    }
    if (end.status != STATUS_OK && why_no_agent.code == CAUSE_NONE) {
        why_no_agent = (Cause){
            .code = CAUSE_NO_JDK, .names = path_name(words[0]), .message = counter_complaint(&end).message};
    }
    return true;
}

static bool build_agent_in(const char *folder, const Toolchain *jdk, GError **error) {
    for (const char *const *source = WORDS(AGENT_SOURCES); *source; source++) {
        if (!write_guest(*source, path_join(folder, *source), error)) {
            return false;
        }
    }
    g_autoptr(GString) manifest = g_string_new(MANIFEST);
    const char *const *compile =
        WORDS(toolchain_tool(jdk, "javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none",
              "-cp", asm_class_path(), "-d", ".", AGENT_SOURCES);
    if (!file_replace(path_join(folder, "manifest"), manifest, error) ||
        !run_jdk_tool(compile, folder, error) ||
        !run_jdk_tool(WORDS(toolchain_tool(jdk, "jar"), "cfm", "agent.jar", "manifest", "pipebench"), folder,
                      error)) {
        return false;
    }
    if (why_no_agent.code == CAUSE_NONE) {
        agent_jar = file_read(path_join(folder, "agent.jar"), 16 * MIB, error);
    }
    return agent_jar || why_no_agent.code != CAUSE_NONE;
}

static bool ensure_agent(const Program *program, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&agent_lock);
    if (agent_jar || why_no_agent.code != CAUSE_NONE) {
        return true;
    }
    if (!has_asm()) {
        why_no_agent = (Cause){.code = CAUSE_NO_ASM};
        return true;
    }
    const Text folder = path_join(program->build_folder, "agent");
    const bool built = folder_create(folder, error) && build_agent_in(folder, program->toolchain, error);
    folder_remove(folder);
    return built;
}

static bool open_counter(ProgramCounter *counter, GError **error) {
    const Program *program = counter->program;
    if (!ensure_agent(program, error)) {
        return false;
    }
    if (!agent_jar) {
        counter->missing = why_no_agent;
        return true;
    }
    /* Kotlin builds a jar, which names its own main class. */
    const Text jar =
        counter->main_class ? NULL : path_join(BUILD_FOLDER, path_name(LAST(Text, program->words)));
    const Text command[] = {
        AT(Text, program->words, 0), "-Xmx1920m", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
        /* The optimising compiler would swap many library methods for code without probes, and the quick one
         * these few. */
        "-XX:TieredStopAtLevel=1", "-XX:+UnlockDiagnosticVMOptions",
        "-XX:DisableIntrinsic=_vectorizedMismatch,_getCharStringU,_putCharStringU",
        "--add-opens=java.base/java.lang=ALL-UNNAMED", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
        text_format("-Xbootclasspath/a:" AGENT_JAR ":%s", asm_class_path()), ("-javaagent:" AGENT_JAR),
        "-Djava.io.tmpdir=.", "-cp", jar ? jar : BUILD_FOLDER, "pipebench.Server",
        jar ? jar : counter->main_class, text_format("%d", counter->line_count)};
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), command, G_N_ELEMENTS(command));
    g_autoptr(GArray) readable = g_array_copy(program->readable);
    g_auto(GStrv) asm_jars = g_strsplit(asm_class_path(), ":", -1);
    for (char **asm_jar = asm_jars; *asm_jar; asm_jar++) {
        PUSH(Text, readable, text_of(*asm_jar));
    }
    const ServerCommand server = {.words = words,
                                  .environment = program->environment,
                                  .readable = readable,
                                  .memory_bytes = JVM_MEMORY_BYTES};
    counter->server = server_new(program->build_folder, &server, error);
    return counter->server && server_write(counter->server, AGENT_JAR, agent_jar->str, agent_jar->len, error);
}

static bool count(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error) {
    Server *server = counter->server;
    if (server_pid(server) < 0 && !server_start(server, tally, error)) {
        return false;
    }
    if (tally->status != STATUS_OK) {
        return true;
    }
    const Text limit_text = text_format("%" G_GINT64_FORMAT, limit);
    if (!server_write(server, LIMIT_FILE, limit_text, strlen(limit_text), error) ||
        !server_run(server, (RunWatcher){0}, tally, error)) {
        return false;
    }
    g_autoptr(GArray) numbers = read_tally_file(server, COLUMN_COUNT);
    g_autoptr(GString) names = file_read(server_path(server, METHODS_FILE), 256 * MIB, NULL);
    g_auto(GStrv) methods = g_strsplit(names ? names->str : "", "\n", -1);
    char **method = methods;
    for (guint first = 0; first < numbers->len; first += COLUMN_COUNT) {
        const int64_t *row = &AT(int64_t, numbers, first);
        PUSH(Site, tally->sites,
             {.location.address = (uint64_t)row[COLUMN_ID],
              .function = *method ? text_of(*method++) : NULL,
              .kind = row[COLUMN_IS_OWN] ? GROUP_OWN : GROUP_CALLED,
              .line = (int32_t)row[COLUMN_LINE],
              .width = row[COLUMN_WIDTH],
              .executions = row[COLUMN_EXECUTIONS]});
        tally->instructions += row[COLUMN_WIDTH] * row[COLUMN_EXECUTIONS];
    }
    tally_take_steps(tally, server);
    return true;
}

const CounterOperations BYTECODE_COUNTER = {
    .unit = UNIT_BYTECODES, .shares_a_process = true, .open = open_counter, .count = count};
