/* Errors travel as GError. Only main.c prints them, and turns their code into an exit code. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PIPEBENCH_ERROR g_quark_from_static_string("pipebench")

/* The last two are bad input as well, but `judge` makes verdicts of them. */
typedef enum {
    ERROR_FAILED,
    ERROR_INTERRUPTED,
    ERROR_MACHINE, /* A program failed, but its toolchain does not work or the disk is full. */
    ERROR_INPUT,
    ERROR_NO_TOOLCHAIN,
    ERROR_COMPILATION
} ErrorCode;

/* Each sets *error and has the value false, so that a function can `return FAIL_INPUT(error, ...)`. */
#define FAIL_AS(code, error, ...) (g_set_error(error, PIPEBENCH_ERROR, (int)(code), __VA_ARGS__), false)
#define FAIL(error, ...) FAIL_AS(ERROR_FAILED, error, __VA_ARGS__)
#define FAIL_INPUT(error, ...) FAIL_AS(ERROR_INPUT, error, __VA_ARGS__)

/* Puts a place, such as a file and line, before the message of an error that is already set. It has the value
 * false too, so `return read(error) || FAIL_AT(error, ...)` adds the place only if reading fails. */
#define FAIL_AT(error, ...) (g_prefix_error(error, __VA_ARGS__), false)
