/* A trace function in C costs a tenth of one in Python, and allocates nothing. Tracing also gives each call a
 * frame object, so the depth of a recursion shows as memory of the line that calls. */
#include "bench/measure/memory/guests/probe.h"

enum { TRACE_CALL = 0, TRACE_LINE = 2, TRACE_RETURN = 3 };

/* These are CPython's, and null in any other program. */
#define FROM_PYTHON __attribute__((weak, visibility("default")))
FROM_PYTHON void PyEval_SetTrace(int (*function)(void *, void *, int, void *), void *argument);
FROM_PYTHON int PyFrame_GetLineNumber(void *frame);
FROM_PYTHON void *PyFrame_GetBack(void *frame);
FROM_PYTHON void *PyFrame_GetCode(void *frame);
FROM_PYTHON void *PyObject_GetAttrString(void *object, const char *name);
FROM_PYTHON void Py_IncRef(void *object);
FROM_PYTHON void Py_DecRef(void *object);

bool follows_python;

static int current_line;

/* The references to code and names are kept, so that no other object gets their addresses. */
static bool runs_the_source(void *frame) {
    enum { REMEMBERED = 251 };
    static struct {
        void *code;
        bool is_source;
    } known[REMEMBERED];
    static void *source_name;
    void *code = PyFrame_GetCode(frame);
    const size_t place = (uintptr_t)code % REMEMBERED;
    if (known[place].code != code) {
        void *name = PyObject_GetAttrString(code, "co_filename");
        /* The source is the first code that begins under the trace. */
        source_name = source_name ? source_name : name;
        known[place].code = code;
        known[place].is_source = name == source_name;
    }
    return known[place].is_source;
}

static int on_event(void *unused, void *frame, int event, void *argument) {
    static void *module_frame;
    (void)unused;
    (void)argument;
    /* The launcher's own lines come before the first call. */
    if (!module_frame && event == TRACE_CALL) {
        module_frame = frame;
        Py_IncRef(frame);
    }
    if (event == TRACE_LINE && module_frame && runs_the_source(frame)) {
        current_line = PyFrame_GetLineNumber(frame);
    } else if (event == TRACE_RETURN && frame == module_frame) {
        current_line = 0;
    } else if (event == TRACE_RETURN) {
        void *caller = PyFrame_GetBack(frame);
        if (caller && runs_the_source(caller)) {
            current_line = PyFrame_GetLineNumber(caller);
        }
        Py_DecRef(caller);
    }
    return 0;
}

void follow_python_thread(void) {
    PyEval_SetTrace(on_event, NULL);
}

uint32_t site_of_python_line(HolderKind kind) {
    static uint32_t sites_from_one[MOST_PYTHON_LINES][HOLDER_LIST_HEADS + 1];
    const uint64_t line = current_line > 0 && current_line < MOST_PYTHON_LINES ? (uint64_t)current_line : 0;
    uint32_t *site = &sites_from_one[line][kind];
    if (*site == 0) {
        *site = 1 + add_site((HoldingSite){.kind = kind, .places = {line}});
    }
    return *site - 1;
}
