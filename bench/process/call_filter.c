#include "bench/process/call_filter.h"

#include "bench/base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Older headers have no names for these. Calls as new as they have one number on all processors. */
enum {
    CALL_IO_URING_SETUP = 425,
    CALL_OPENAT2 = 437,
    CALL_FCHMODAT2 = 452,
    CALL_SETXATTRAT = 463,
    CALL_REMOVEXATTRAT = 466,
    CALL_FILE_SETATTR = 469
};

static const int REFUSED[] = {
    /* The network, and the sockets of local services. */
    SCMP_SYS(socket), SCMP_SYS(connect), SCMP_SYS(bind),
    /* Landlock covers truncating only from Linux 6.2, and the attributes of a file not at all. */
    SCMP_SYS(truncate), SCMP_SYS(truncate64), SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat),
    CALL_FCHMODAT2, SCMP_SYS(chown), SCMP_SYS(fchown), SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(utime),
    SCMP_SYS(utimes), SCMP_SYS(futimesat), SCMP_SYS(utimensat), SCMP_SYS(setxattr), SCMP_SYS(lsetxattr),
    SCMP_SYS(fsetxattr), CALL_SETXATTRAT, SCMP_SYS(removexattr), SCMP_SYS(lremovexattr),
    SCMP_SYS(fremovexattr), CALL_REMOVEXATTRAT, CALL_FILE_SETATTR,
    /* The user's keys, and shared memory and queues, which would last from one input to the next. */
    SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(shmget), SCMP_SYS(shmat),
    SCMP_SYS(shmctl), SCMP_SYS(msgget), SCMP_SYS(msgsnd), SCMP_SYS(msgrcv), SCMP_SYS(msgctl),
    SCMP_SYS(semget), SCMP_SYS(semop), SCMP_SYS(semtimedop), SCMP_SYS(semctl), SCMP_SYS(mq_open),
    SCMP_SYS(mq_unlink)};

/* A filter cannot see what these two are asked to do. Libraries use the older calls where they are absent. */
static const int ABSENT[] = {CALL_IO_URING_SETUP, CALL_OPENAT2};

enum { SOCKET_TYPE_BITS = 0xf };
#define BITS_ARE(index, mask, value)                                                                         \
    { (index), SCMP_CMP_MASKED_EQ, (mask), (value) }
#define IS_NOT(index, value)                                                                                 \
    { (index), SCMP_CMP_NE, (value), 0 }

static const struct {
    int call;
    struct scmp_arg_cmp argument;
} REFUSED_USES[] = {
    /* A file can also be truncated by opening it, without the right to write. */
    {SCMP_SYS(open), BITS_ARE(1, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)},
    {SCMP_SYS(openat), BITS_ARE(2, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)},
    /* Landlock does not check a file that is opened neither for reading nor for writing. */
    {SCMP_SYS(open), BITS_ARE(1, O_ACCMODE, O_ACCMODE)},
    {SCMP_SYS(openat), BITS_ARE(2, O_ACCMODE, O_ACCMODE)},
    /* Toolchains use pairs of sockets as pipes, but one for datagrams could send to any address. */
    {SCMP_SYS(socketpair), BITS_ARE(1, SOCKET_TYPE_BITS, SOCK_DGRAM)},
    {SCMP_SYS(socketpair), BITS_ARE(1, SOCKET_TYPE_BITS, SOCK_RAW)},
    /* The limits, the priority and the CPUs of another process. */
    {SCMP_SYS(prlimit64), IS_NOT(0, 0)},
    {SCMP_SYS(setpriority), IS_NOT(0, PRIO_PROCESS)},
    {SCMP_SYS(setpriority), IS_NOT(1, 0)},
    {SCMP_SYS(sched_setaffinity), IS_NOT(0, 0)},
    {SCMP_SYS(sched_setscheduler), IS_NOT(0, 0)},
    {SCMP_SYS(sched_setparam), IS_NOT(0, 0)},
    {SCMP_SYS(sched_setattr), IS_NOT(0, 0)},
};

static struct sock_filter instructions[BPF_MAXINSNS];
static struct sock_fprog filter = {.filter = instructions};

/* The rules know only this processor's calls, so a process that makes another's, such as 32-bit ones, ends.
 */
static bool add_rules(scmp_filter_ctx rules) {
    bool added = seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0;
    FOR_EACH_OF (const int, call, REFUSED, G_N_ELEMENTS(REFUSED)) {
        added = added && seccomp_rule_add(rules, SCMP_ACT_ERRNO(EACCES), *call, 0) == 0;
    }
    FOR_EACH_OF (const int, call, ABSENT, G_N_ELEMENTS(ABSENT)) {
        added = added && seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), *call, 0) == 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED_USES); i++) {
        added = added && seccomp_rule_add_array(rules, SCMP_ACT_ERRNO(EACCES), REFUSED_USES[i].call, 1,
                                                &REFUSED_USES[i].argument) == 0;
    }
    return added;
}

/* libseccomp allocates as it loads a filter, which the child of a process with threads must not do. */
static void *compile_filter(void *unused G_GNUC_UNUSED) {
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
    const int file = memfd_create("filter", MFD_CLOEXEC);
    if (rules && file >= 0 && add_rules(rules) && seccomp_export_bpf(rules, file) == 0) {
        const ssize_t length = pread(file, instructions, sizeof instructions, 0);
        filter.len = (uint16_t)((size_t)MAX(length, 0) / sizeof *instructions);
    }
    if (file >= 0) {
        close(file);
    }
    seccomp_release(rules);
    return NULL;
}

bool call_filter_prepare(void) {
    static GOnce compiled = G_ONCE_INIT;
    g_once(&compiled, compile_filter, NULL);
    errno = ENOTSUP;
    return filter.len > 0;
}

/* Without the flag, kernels before 5.16 turn off a kind of speculation, and that slows the program down. */
bool call_filter_enter(void) {
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}
