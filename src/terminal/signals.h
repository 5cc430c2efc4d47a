// Signals, turned into flags and a descriptor to poll. Handlers belong to the whole process, so
// this is the program's only global state.
#ifndef TERMINAL_SIGNALS_H
#define TERMINAL_SIGNALS_H

#include <stdbool.h>

// Runs inside the handler of a crash, or at exit, so it may make only async-signal-safe calls.
typedef void signals_rescue(void *context);

bool signals_catch(signals_rescue *rescue, void *context);
void signals_release(void);

int signals_descriptor(void); // readable after any signal, until it is drained
void signals_drain(void);

int signals_ending(void);      // the first signal that asked for the end, or 0
bool signals_take(int number); // whether SIGWINCH, SIGTSTP or SIGCONT has come since last asked

// Stops as Ctrl-Z would have, and returns once continued, or at once if there is no shell to do so.
void signals_stop(bool whole_group);

#endif
