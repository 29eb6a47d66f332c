#include "bench/measure/memory/guests/probe.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 16, MOST_ARRAYS = 1024, LEAST_ARRAY_BYTES = 32 };

/* Unwinding takes microseconds, so each chain of calls is unwound once. It is then recognised by its return
 * addresses, which lie at the same distances on the stack. */
typedef struct {
    uint32_t site, frame_count;
    struct {
        size_t distance;
        uintptr_t address;
    } frames[MOST_FRAMES];
} Chain;

typedef struct {
    const char *origin; /* The distances count from here. */
    Chain *chain;
    HoldingSite site;
    size_t place_count;
    uintptr_t functions[MOST_FRAMES];
} Unwinding;

static uintptr_t load_address, end_address;
static ElfW(Sym) arrays[MOST_ARRAYS];
static size_t array_count;
static Chain *chains;
static uint32_t *latest_first; /* The places of the chains. */
static uint32_t chain_count;

/* The executable is the first object. */
static int note_addresses(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    load_address = object->dlpi_addr;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum; part++) {
        if (part->p_type == PT_LOAD) {
            end_address = load_address + part->p_vaddr + part->p_memsz;
        }
    }
    return 1;
}

static void note_arrays(const char *file) {
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff);
    for (const ElfW(Shdr) *table = sections; table < sections + header->e_shnum; table++) {
        const ElfW(Sym) *symbols = (const void *)(file + table->sh_offset);
        const size_t count = table->sh_type == SHT_SYMTAB ? table->sh_size / sizeof *symbols : 0;
        for (const ElfW(Sym) *symbol = symbols; symbol < symbols + count; symbol++) {
            const bool is_writable =
                symbol->st_shndx < header->e_shnum && (sections[symbol->st_shndx].sh_flags & SHF_WRITE);
            if (ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT && is_writable &&
                symbol->st_size >= LEAST_ARRAY_BYTES && array_count < MOST_ARRAYS) {
                arrays[array_count++] = *symbol;
            }
        }
    }
}

void executable_prepare(void) {
    chains = reserve(MOST_HOLDING_SITES * sizeof *chains);
    latest_first = reserve(MOST_HOLDING_SITES * sizeof *latest_first);
    dl_iterate_phdr(note_addresses, NULL);
    const int descriptor = open("/proc/self/exe", O_RDONLY);
    const size_t length = (size_t)lseek(descriptor, 0, SEEK_END);
    char *file = mmap(NULL, length, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (file == MAP_FAILED) {
        _exit(1);
    }
    note_arrays(file);
    munmap(file, length);
    close(descriptor);
}

void add_static_arrays(void) {
    for (const ElfW(Sym) *array = arrays; array < arrays + array_count; array++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a symbol has only a number.
        const char *start = (const char *)(load_address + array->st_value);
        const size_t used = used_bytes_of_array(start, array->st_size);
        add_event(add_site((HoldingSite){.kind = HOLDER_ADDRESSES, .places = {array->st_value}}),
                  (int64_t)used);
    }
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *untyped) {
    Unwinding *unwinding = untyped;
    Chain *chain = unwinding->chain;
    const uintptr_t address = _Unwind_GetIP(context);
    const uintptr_t slot = _Unwind_GetCFA(context) - sizeof address;
    if (slot < (uintptr_t)unwinding->origin) {
        return _URC_NO_REASON;
    }
    /* A recursion would make a new chain of each of its paths. */
    const uintptr_t function = _Unwind_GetRegionStart(context);
    bool ends = address == 0 || chain->frame_count == MOST_FRAMES || unwinding->place_count == MOST_CALLERS;
    for (uint32_t i = 0; i < chain->frame_count; i++) {
        ends = ends || unwinding->functions[i] == function;
    }
    if (ends) {
        return _URC_END_OF_STACK;
    }
    unwinding->functions[chain->frame_count] = function;
    chain->frames[chain->frame_count].distance = slot - (uintptr_t)unwinding->origin;
    chain->frames[chain->frame_count++].address = address;
    if (address > load_address && address < end_address) {
        /* A return address can belong to the line after the call. */
        unwinding->site.places[unwinding->place_count++] = address - 1 - load_address;
    }
    return _URC_NO_REASON;
}

static bool is_on_stack(const Chain *chain, const char *origin) {
    for (uint32_t i = 0; i < chain->frame_count; i++) {
        if (*(const uintptr_t *)(const void *)(origin + chain->frames[i].distance) !=
            chain->frames[i].address) {
            return false;
        }
    }
    return true;
}

static bool is_same_chain(const Chain *one, const Chain *other) {
    return one->frame_count == other->frame_count &&
           memcmp(one->frames, other->frames, one->frame_count * sizeof *one->frames) == 0;
}

/* Where return addresses lie elsewhere than on x86-64, each allocation comes here. */
static uint32_t unwind_chain(const char *origin) {
    Chain chain = {0};
    Unwinding unwinding = {.origin = origin, .chain = &chain, .site.kind = HOLDER_ADDRESSES};
    _Unwind_Backtrace(add_frame, &unwinding);
    for (uint32_t i = 0; i < chain_count; i++) {
        if (is_same_chain(&chains[i], &chain)) {
            return chains[i].site;
        }
    }
    chain.site = add_site(unwinding.site);
    if (chain_count < MOST_HOLDING_SITES) {
        latest_first[chain_count] = chain_count;
        chains[chain_count++] = chain;
    }
    return chain.site;
}

uint32_t site_of_callers(void) {
    const char *origin = __builtin_frame_address(0);
    for (uint32_t i = 0; i < chain_count; i++) {
        const uint32_t place = latest_first[i];
        if (is_on_stack(&chains[place], origin)) {
            memmove(latest_first + 1, latest_first, i * sizeof *latest_first);
            latest_first[0] = place;
            return chains[place].site;
        }
    }
    return unwind_chain(origin);
}
