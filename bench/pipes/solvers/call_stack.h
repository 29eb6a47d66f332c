/* Measures how much call stack a function needs, with no hook in the function. It is called on a stack of
 * zeros, and the deepest word that it leaves there shows how far it got. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *lowest, *top;
} CallStack;

/* Reserves address space only, for the life of the process. It is false if the system refuses. */
bool call_stack_open(CallStack *stack, size_t max_bytes);
void call_on_stack(const CallStack *stack, void (*function)(void *), void *argument);
size_t call_stack_used_bytes(const CallStack *stack);

/* Takes the page faults of the next `bytes` of the caller's own stack now. */
void warm_own_stack(size_t bytes);
