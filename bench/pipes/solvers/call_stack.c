#include "bench/pipes/solvers/call_stack.h"

#include "bench/base/random.h"

#include <glib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { STACK_ALIGNMENT = 16 };

static size_t page_bytes(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

bool call_stack_open(CallStack *stack, size_t max_bytes) {
    const size_t bytes = max_bytes / page_bytes() * page_bytes();
    uint8_t *lowest =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (lowest == MAP_FAILED) {
        return false;
    }
    /* A huge page would take long to clear, and an overflow must crash as it does on any stack. */
    madvise(lowest, bytes, MADV_NOHUGEPAGE);
    mprotect(lowest, page_bytes(), PROT_NONE);
    /* The top lies anywhere in its page, as that of the child's own stack does. */
    Random random = {.state = (uint64_t)getpid()};
    const size_t offset =
        STACK_ALIGNMENT * (size_t)random_below(&random, (uint32_t)page_bytes() / STACK_ALIGNMENT);
    *stack = (CallStack){.lowest = lowest, .top = lowest + bytes - offset};
    /* The first page fault is taken here, where nothing is timed. */
    stack->top[-1] = 0;
    return true;
}

/* makecontext passes only arguments of the type int, so the call waits here. */
static struct {
    void (*function)(void *);
    void *argument;
} waiting_call;

static void make_waiting_call(void) {
    waiting_call.function(waiting_call.argument);
}

void call_on_stack(const CallStack *stack, void (*function)(void *), void *argument) {
    waiting_call.function = function;
    waiting_call.argument = argument;
    ucontext_t caller;
    ucontext_t callee;
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = stack->lowest, .ss_size = (size_t)(stack->top - stack->lowest)};
    callee.uc_link = &caller;
    makecontext(&callee, make_waiting_call, 0);
    swapcontext(&caller, &callee);
}

/* Reading the untouched pages would take far longer than asking the kernel which they are. */
static const uint8_t *lowest_touched_page(const CallStack *stack) {
    const size_t bytes = (size_t)(stack->top - stack->lowest);
    const size_t pages = (bytes + page_bytes() - 1) / page_bytes();
    g_autofree unsigned char *resident = g_malloc0(pages);
    mincore(stack->lowest, bytes, resident);
    const unsigned char *first = memchr(resident, 1, pages);
    return first ? stack->lowest + (size_t)(first - resident) * page_bytes() : stack->top;
}

__attribute__((no_sanitize_address)) size_t call_stack_used_bytes(const CallStack *stack) {
    const uint8_t *deepest = lowest_touched_page(stack);
    while (deepest < stack->top && *deepest == 0) {
        deepest++;
    }
    const size_t bytes = (size_t)(stack->top - deepest);
    return (bytes + STACK_ALIGNMENT - 1) / STACK_ALIGNMENT * STACK_ALIGNMENT;
}

G_GNUC_NO_INLINE void warm_own_stack(size_t bytes) {
    volatile uint8_t *below = g_alloca(bytes + 1);
    for (size_t offset = 0; offset <= bytes; offset += page_bytes()) {
        below[bytes - offset] = 0;
    }
}
