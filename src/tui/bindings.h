// From a terminal's keys to the names that the table of actions knows them by.
#ifndef TUI_BINDINGS_H
#define TUI_BINDINGS_H

#include "tutor/actions.h"

struct request bindings_request(uint32_t key); // ACTION_NONE if the key is not bound
uint32_t bindings_key(const char *name);       // 0 if no key has that name

#endif
