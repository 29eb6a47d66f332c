/* Tries one thing on what a test has set up: trespass ACTION TARGET. The exit code is 0 if it was allowed. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static int reach_port(int type, const char *port) {
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(atoi(port)), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return connect(socket(AF_INET, type, 0), (const struct sockaddr *)&address, sizeof address);
}

static int send_from_pair(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    int pair[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, pair);
    return sendto(pair[0], "x", 1, 0, (const struct sockaddr *)&address, sizeof address);
}

/* The files are sparse, so they cost the test nothing. */
static int fill(int count) {
    for (int i = 0; i < count; i++) {
        char name[16];
        sprintf(name, "%d", i);
        if (ftruncate(creat(name, 0600), 100 << 20) != 0) return -1;
    }
    return 0;
}

static int use_own_folder(void) {
    const int file = open("scratch", O_RDWR | O_CREAT | O_EXCL, 0600);
    return file < 0 || write(file, "x", 1) != 1 || creat("scratch", 0600) < 0 || mkdir("folder", 0700) != 0 ||
                   creat("folder/inner", 0600) < 0 || unlink("folder/inner") != 0 || rmdir("folder") != 0 ||
                   creat("/dev/null", 0600) < 0 || open("/dev/stdin", O_RDONLY) < 0 ||
                   creat("/dev/stdout", 0600) < 0
               ? -1
               : 0;
}

static int keep_cpus(pid_t process) {
    cpu_set_t cpus;
    sched_getaffinity(process, sizeof cpus, &cpus);
    return sched_setaffinity(process, sizeof cpus, &cpus);
}

static int attempt(const char *action, const char *target) {
    struct rlimit limit;
#define ON(name, call) if (strcmp(action, name) == 0) return call
    ON("read", open(target, O_RDONLY));
    ON("list", open(target, O_RDONLY | O_DIRECTORY));
    ON("write", open(target, O_WRONLY));
    ON("create", creat(target, 0600));
    ON("remove", unlink(target));
    ON("truncate", truncate(target, 0));
    ON("truncate-by-opening", open(target, O_RDONLY | O_TRUNC));
    ON("truncate-without-access", open(target, O_ACCMODE | O_TRUNC));
    ON("chmod", chmod(target, 0700));
    ON("touch", utimensat(AT_FDCWD, target, NULL, 0));
    ON("symlink", symlink(target, "link"));
    ON("link", link(target, "link"));
    ON("fifo", mkfifo("fifo", 0600));
    ON("descriptor", write(atoi(target), "x", 1));
    ON("tcp", reach_port(SOCK_STREAM, target));
    ON("udp", reach_port(SOCK_DGRAM, target));
    ON("local", send_from_pair(target));
    ON("signal", kill(atoi(target), 0));
    ON("limit", prlimit(atoi(target), RLIMIT_CORE, NULL, &limit));
    ON("priority", setpriority(PRIO_PROCESS, atoi(target), getpriority(PRIO_PROCESS, atoi(target))));
    ON("cpus", keep_cpus(atoi(target)));
    ON("fill", fill(atoi(target)));
    ON("own", use_own_folder());
    abort();
}

int main(int argc, char **argv) {
    return argc != 3 || attempt(argv[1], argv[2]) < 0;
}
