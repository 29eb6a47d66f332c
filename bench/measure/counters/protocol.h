/* How pipebench talks to a server that runs a solution and counts it. The servers are in guests/, and the
 * ones in Python and Java repeat what they need of this file.
 *
 * A server runs in a folder that is emptied before each input, and exchanges files in the folder above it.
 * Above that, the solution was built. When a server is ready, it writes its process id to the replies as a
 * line. Then it reads requests of one byte. It answers each run with a line that holds the solution's wait
 * status. */
#pragma once

#define EXCHANGE_FOLDER ".."
#define BUILD_FOLDER "../.."
#define REQUESTS_FILE EXCHANGE_FOLDER "/requests"
#define REPLIES_FILE EXCHANGE_FOLDER "/replies"
#define INPUT_FILE EXCHANGE_FOLDER "/input"
#define OUTPUT_FILE EXCHANGE_FOLDER "/output"
#define ERRORS_FILE EXCHANGE_FOLDER "/errors"

/* The JVM reads the most bytecodes that a run may take from this file. */
#define LIMIT_FILE EXCHANGE_FOLDER "/limit"
/* The JVM writes its counts to this file, and so does the tracer of Python lines. */
#define TALLY_FILE EXCHANGE_FOLDER "/tally"
/* Each line of this file names the method of the JVM's row of counts at the same place. */
#define METHODS_FILE EXCHANGE_FOLDER "/methods"
/* The JVM and the tracer write the steps of a run to this file. A row is a kind, a line, a count, and a
 * function's name if it has one. The kinds are:
 *
 *     line       A part of the line ran so often.
 *     function   The function that begins there was called so often.
 *     recursive  So many of those calls came while it was running.
 *     cached     The same, of a function with a decorator.
 *     reentry    The line made so many calls of a function that was running.
 *     system     The line made so many system calls. */
#define STEPS_FILE EXCHANGE_FOLDER "/steps"
/* This file lists single executions of Python lines. Callgrind dumps the counts of each one separately. */
#define SAMPLES_LIST_FILE EXCHANGE_FOLDER "/samples"

enum { REQUEST_RUN = 'r', REQUEST_STOP = 's', REQUEST_QUIT = 'q' };

/* If this variable is set, the fork server waits for MESSAGE_SERVE from launch.py. */
#define INTERPRETER_VARIABLE "PIPEBENCH_INTERPRETER"

/* Any other message ends a sample, and is the label of its dump. memory/record.h has one more. */
enum { MESSAGE_SERVE = -2, MESSAGE_BEGIN_SAMPLE = -3, MESSAGE_COUNT_ONLY_SAMPLES = -5 };
