#include "bench/measure/memory/guests/probe.h"

#include "bench/measure/counters/protocol.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

bool is_recording;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pid_t recorded_process;
static RecordHeader header;
static HoldingSite *sites;
static MemoryEvent *events;
static bool is_full;
static char *top_of_stack;

void lock_record(void) {
    pthread_mutex_lock(&lock);
}

void unlock_record(void) {
    pthread_mutex_unlock(&lock);
}

void *reserve(size_t bytes) {
    void *start =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) {
        abort();
    }
    return start;
}

uint32_t add_site(HoldingSite site) {
    if (header.site_count == MOST_HOLDING_SITES) {
        is_full = true;
        return 0;
    }
    sites[header.site_count] = site;
    return header.site_count++;
}

MemoryEvent *add_event(uint32_t site, int64_t bytes) {
    static MemoryEvent spare;
    is_full = is_full || header.event_count == MOST_MEMORY_EVENTS || bytes > INT32_MAX;
    MemoryEvent *event = is_full ? &spare : &events[header.event_count++];
    *event = (MemoryEvent){.site = site, .bytes = (int32_t)bytes};
    return event;
}

/* Local arrays lie among the frames, so what was filled shows small amounts best. Pages add what holds only
 * zeros, as a site of its own. */
static void add_stack(const char *start, size_t length) {
    const size_t filled = filled_bytes(start, length);
    const size_t touched = touched_bytes(start, length);
    const size_t rounding = 4 * (size_t)getpagesize();
    add_event(add_site((HoldingSite){.kind = HOLDER_STACK}), (int64_t)filled);
    if (touched > filled + rounding) {
        add_event(add_site((HoldingSite){.kind = HOLDER_ZEROS_OF_STACK}),
                  (int64_t)(touched - filled - rounding));
    }
}

/* The kernel maps the main stack only as far down as it has grown. */
static size_t mapped_stack_bytes(void) {
    size_t length = (size_t)getpagesize();
    while (msync(top_of_stack - length, length, MS_ASYNC) == 0) {
        length *= 2;
    }
    return length;
}

static void add_stack_of_thread(void) {
    pthread_attr_t attributes;
    void *start = NULL;
    size_t length = 0;
    if (is_recording && syscall(SYS_gettid) != getpid() &&
        pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &start, &length);
        pthread_attr_destroy(&attributes);
        lock_record();
        add_stack(start, length);
        unlock_record();
    }
}

typedef struct {
    void *(*routine)(void *);
    void *argument;
} ThreadStart;

static void *run_thread(void *untyped) {
    const ThreadStart start = *(ThreadStart *)untyped;
    munmap(untyped, sizeof start);
    void *result = start.routine(start.argument);
    add_stack_of_thread();
    return result;
}

/* A deep recursion often gets a thread of its own, whose stack is gone when the program ends. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the header's names are reserved.
EXPORTED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                            void *argument) {
    __typeof__(&pthread_create) create = (__typeof__(create))dlsym(RTLD_NEXT, "pthread_create");
    if (follows_python) {
        return create(thread, attributes, routine, argument);
    }
    ThreadStart *start = reserve(sizeof *start);
    *start = (ThreadStart){.routine = routine, .argument = argument};
    return create(thread, attributes, run_thread, start);
}

__attribute__((destructor)) static void write_record(void) {
    if (!is_recording || getpid() != recorded_process) {
        return;
    }
    /* Python's frames are objects while they are traced, and its static arrays are not the program's. */
    if (!follows_python) {
        add_stack_of_thread();
        lock_record();
        add_stack(top_of_stack - mapped_stack_bytes(), mapped_stack_bytes());
        add_static_arrays();
        unlock_record();
    }
    lock_record();
    is_recording = false;
    blocks_finish();
    const struct iovec parts[] = {{&header, sizeof header},
                                  {sites, header.site_count * sizeof *sites},
                                  {events, header.event_count * sizeof *events}};
    if (!is_full) {
        (void)!writev(open(TALLY_FILE, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), parts, 3);
    }
    unlock_record();
}

/* launch.py ends through this, and so do programs that skip their destructors. */
EXPORTED void _exit(int status) {
    write_record();
    for (;;) {
        syscall(SYS_exit_group, status);
    }
}

static void prepare(void) {
    /* A huge page would count as touched throughout. */
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    sites = reserve(MOST_HOLDING_SITES * sizeof *sites);
    events = reserve(MOST_MEMORY_EVENTS * sizeof *events);
    blocks_prepare();
}

/* What the loader left on the stack would pass for the program's. */
static void clear_stack_below(char *frame) {
    const size_t page = (size_t)getpagesize();
    top_of_stack = frame - (uintptr_t)frame % page + page;
    const size_t kept = 2 * page;
    if (mapped_stack_bytes() > kept) {
        madvise(top_of_stack - mapped_stack_bytes(), mapped_stack_bytes() - kept, MADV_DONTNEED);
    }
    for (volatile char *byte = top_of_stack - kept; byte < frame - 512; byte++) {
        *byte = 0;
    }
}

/* The fork server's own `nice` returns once for each input, in a new process. */
static void serve(void) {
    prepare();
    ((__typeof__(&nice))dlsym(RTLD_NEXT, "nice"))(MESSAGE_SERVE);
    recorded_process = getpid();
    is_recording = use_begin();
}

EXPORTED int nice(int inc) {
    if (follows_python && inc == MESSAGE_SERVE) {
        serve();
    }
    if (follows_python && (inc == MESSAGE_SERVE || inc == MESSAGE_FOLLOW_THREAD)) {
        follow_python_thread();
    }
    return 0;
}

__attribute__((constructor)) static void serve_before_main(void) {
    follows_python = getenv(INTERPRETER_VARIABLE) != NULL;
    if (!follows_python) {
        executable_prepare();
        serve();
        clear_stack_below(__builtin_frame_address(0));
    }
}
