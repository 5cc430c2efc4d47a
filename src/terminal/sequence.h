// The meaning of a whole escape sequence, in the forms that ANSI terminals share. These hold
// whatever terminfo says, since over SSH it often describes some other terminal.
#ifndef TERMINAL_SEQUENCE_H
#define TERMINAL_SEQUENCE_H

#include "terminal/event.h"

// `text` starts with Esc [ or Esc O. A key, a mouse event, or EVENT_NONE for anything else.
struct event sequence_event(const char *text);

#endif
