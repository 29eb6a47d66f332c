/* A process that stays alive and runs one solution on input after input, because Valgrind, CPython and the
 * JVM each take far longer to start than a small input does. protocol.h has what passes between the two. */
#pragma once

#include "bench/measure/counters/tally.h"
#include "bench/process/launch.h"

typedef struct Server Server;

/* What a counter has seen of a run that is still going. */
typedef enum { RUN_UNCHANGED, RUN_ADVANCED, RUN_OVER_LIMIT } RunProgress;

typedef struct {
    RunProgress (*look)(void *context); /* It may be null. */
    void *context;
} RunWatcher;

typedef struct {
    const GArray *words;            /* Of Text. */
    const char *const *environment; /* It gets no other variables. */
    const GArray *readable;         /* As in Confinement. */
    int64_t memory_bytes;
} ServerCommand;

/* Creates the server's folders in the one where the solution was built, and copies the command. It starts
 * nothing yet. Null on an error. */
Server *server_new(const char *build_folder, const ServerCommand *command, GError **error);
void server_free(Server *server);

/* The path of one of protocol.h's files. */
Text server_path(const Server *server, const char *file);
/* Writes such a file. It need not outlast a crash, so this does not wait for the disk. */
bool server_write(const Server *server, const char *file, const void *bytes, size_t length, GError **error);

/* The process id that the server gave when it was ready, or -1 if it is not running. */
int32_t server_pid(const Server *server);
/* Starts it and waits until it is ready. If it ends instead, the tally says why. */
bool server_start(Server *server, Tally *tally, GError **error);
void server_quit(Server *server);

/* Runs the solution once on the tally's input, and sets its output. A run that does not end well sets the
 * tally's status and cause, and can end the server. */
bool server_run(Server *server, RunWatcher watcher, Tally *tally, GError **error);
