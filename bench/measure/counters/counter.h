/* Counts one built program on one input at a time. There is a kind of counter for each kind of language. */
#pragma once

#include "bench/measure/counters/groups.h"
#include "bench/measure/counters/server.h"
#include "bench/process/program.h"

typedef struct ProgramCounter ProgramCounter;

/* An operation is false only if pipebench itself failed or was interrupted. */
typedef struct {
    CountUnit unit;
    bool shares_a_process; /* One run leaves its traces for the next, so all must go to one server. */
    /* Sets `server`, or else `missing`. */
    bool (*open)(ProgramCounter *counter, GError **error);
    /* Runs the program on the tally's input. The run may be stopped once it has passed `limit` instructions.
     */
    bool (*count)(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error);
    /* Gives the sites their lines, and the tallies their steps. It is null if they have those already. */
    bool (*charge)(ProgramCounter *counter, const GArray *tallies, GArray *all_series, GError **error);
} CounterOperations;

struct ProgramCounter {
    const Program *program;
    const Program *probed;  /* As in Runner. */
    bool probes_every_size; /* Otherwise it runs only at the largest one. */
    Text main_class;
    int32_t line_count; /* Of the source. */
    int64_t memory_limit_bytes;
    bool simulates; /* Callgrind counts misses too. */
    /* Further counters may each take one of these cores, and count a family on it. It may be null. */
    gint *spare_cores;

    Server *server;
    Server *tracer; /* It follows the lines of a Python program, without Callgrind. */
    Cause missing;  /* What has to be installed. */
    Tally start_up; /* What Callgrind's server ran before it was ready. Only its totals are kept. */
};

void counter_close(ProgramCounter *counter);

extern const CounterOperations NATIVE_COUNTER, PYTHON_COUNTER, BYTECODE_COUNTER;

/* CPython is a native program too, so its counter builds on these of native_counter.c. */

/* A server that runs the command with guests/fork_server.c loaded into it, after the guest `library` unless
 * that is null. Null on an error. */
Server *fork_server_new(const Program *program, ServerCommand command, const char *library, GError **error);
/* `words` and `variables` each end with a null. */
bool callgrind_server_open(ProgramCounter *counter, const char *const *words, const char *const *variables,
                           GError **error);
bool callgrind_server_count(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error);
/* Runs the program, and gives the tally of each dump that it asks for to `labelled`, which is of Tally and in
 * the order of the labels, from 1. */
bool callgrind_server_sample(ProgramCounter *counter, Tally *tally, GArray *labelled, GError **error);

/* The same for a Python program that runs without Callgrind, in that mode of launch.py. It fills in the
 * command's words and what it may read, and adds to its environment. */
Server *python_server_new(const Program *program, const char *mode, ServerCommand command,
                          const char *library, GError **error);

/* Writes a file of guests/, which is compiled into pipebench, to `path`. */
bool write_guest(const char *name, const char *path, GError **error);
/* Reads rows of whole numbers, `column_count` in each, into an array of int64_t. It is empty without the
 * file. */
GArray *read_tally_file(const Server *server, size_t column_count);
