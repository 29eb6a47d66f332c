#include "bench/process/spawner.h"

#include "bench/process/environment.h"
#include "bench/process/linux.h"
#include "bench/process/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define SPAWNER_COMMAND "internal-supervise"

typedef struct {
    pid_t process; /* It is 0 until the spawner is needed. */
    int socket;
} Spawner;

/* Privileges cannot be taken back, so confined processes have a spawner of their own. */
static Spawner trusted_spawner, confined_spawner;

typedef struct {
    _Alignas(struct cmsghdr) char bytes[CMSG_SPACE(sizeof(Inherited))];
} Control;

static bool send_descriptors(int socket, const Inherited *inherited) {
    const size_t length = inherited->rules >= 0 ? sizeof *inherited : offsetof(Inherited, rules);
    Control control = {0};
    const struct msghdr message = {.msg_iov = &(struct iovec){.iov_base = &(char){0}, .iov_len = 1},
                                   .msg_iovlen = 1,
                                   .msg_control = control.bytes,
                                   .msg_controllen = CMSG_SPACE(length)};
    struct cmsghdr *header = (struct cmsghdr *)control.bytes;
    *header =
        (struct cmsghdr){.cmsg_len = CMSG_LEN(length), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(header), inherited, length);
    return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
}

/* False once pipebench has ended. A message that lost a descriptor, such as the rules, is false too. */
static bool receive_descriptors(int socket, Inherited *inherited) {
    Control control = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){.iov_base = &(char){0}, .iov_len = 1},
                             .msg_iovlen = 1,
                             .msg_control = control.bytes,
                             .msg_controllen = sizeof control.bytes};
    if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) != 1 || (message.msg_flags & MSG_CTRUNC)) {
        return false;
    }
    const struct cmsghdr *header = (const struct cmsghdr *)control.bytes;
    *inherited = NOTHING_INHERITED;
    memcpy(inherited, CMSG_DATA(header), header->cmsg_len - CMSG_LEN(0));
    return true;
}

static bool start_spawner(Spawner *spawner, bool is_confined) {
    const char *const *environment = clean_environment();
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    const pid_t process = fork();
    if (process == 0) {
        setsid();
        signals_reset();
        /* Programs inherit the filter, and so are not charged for the time that loading it takes. */
        if (!is_confined || give_up_privileges()) {
            dup2(ends[1], STDIN_FILENO);
            execve(OWN_EXECUTABLE, (char **)WORDS("pipebench", SPAWNER_COMMAND), (char **)environment);
        }
        _exit(1);
    }
    const int cause = errno;
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        errno = cause;
        return false;
    }
    *spawner = (Spawner){.process = process, .socket = ends[0]};
    return true;
}

bool spawn_supervisor(const Inherited *inherited) {
    static GMutex lock;
    const bool is_confined = inherited->rules >= 0;
    Spawner *spawner = is_confined ? &confined_spawner : &trusted_spawner;
    g_mutex_lock(&lock);
    const bool is_running = spawner->process > 0 || start_spawner(spawner, is_confined);
    g_mutex_unlock(&lock);
    return is_running && send_descriptors(spawner->socket, inherited);
}

static void stop_spawner(const Spawner *spawner) {
    /* A fork of pipebench is not the spawner's parent, and must leave it running. */
    if (spawner->process > 0 && waitpid(spawner->process, NULL, WNOHANG) == 0) {
        shutdown(spawner->socket, SHUT_WR);
        waitpid(spawner->process, NULL, 0);
    }
}

/* Only a child that was waited for counts in the CPU time that a shell reports for pipebench. */
__attribute__((destructor)) static void stop_spawners(void) {
    stop_spawner(&trusted_spawner);
    stop_spawner(&confined_spawner);
}

static void serve(void) {
    Inherited inherited;
    while (receive_descriptors(STDIN_FILENO, &inherited)) {
        if (fork() == 0) {
            supervise(&inherited);
            _exit(0);
        }
        inherited_clear(&inherited);
        while (waitpid(-1, NULL, WNOHANG) > 0) {
        }
    }
    close(STDIN_FILENO);
    while (wait(NULL) > 0) {
    }
}

/* This runs before main(), so that any executable that can start a process can also be its spawner. The unit
 * tests, which have a main() of their own, rely on that. */
__attribute__((constructor)) static void serve_if_asked(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], SPAWNER_COMMAND) == 0) {
        serve();
        _exit(0);
    }
}
