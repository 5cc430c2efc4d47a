// Turns the bytes that a terminal sends into keys, pasted text and mouse events.
//
// No pause ends a sequence, so its tail is never read as keys. If the bytes after a pause prove to
// be no sequence that a terminal sends, they were typed after the Esc key, and all come out as
// keys. Esc and a key with no pause between them are Alt and that key, which does nothing.
// Nothing here allocates, so a crash can use it.
#ifndef TERMINAL_KEYS_H
#define TERMINAL_KEYS_H

#include "terminal/event.h"
#include "terminal/keymap.h"

#include <stdbool.h>

enum { KEYS_MOST_HELD = 24 };

// What the held bytes are the start of.
enum key_state {
    KEYS_IDLE,
    KEYS_CHARACTER,  // in UTF-8
    KEYS_ESCAPE,     // Esc alone
    KEYS_INTRODUCER, // Esc and one of [ O ] P _ ^ X
    KEYS_PARAMETERS, // of Esc [ or Esc O
    KEYS_FUNCTION,   // Esc [ [, on the Linux console
    KEYS_X10_MOUSE,  // Esc [ M
    KEYS_OSC_NUMBER, // Esc ] and digits
    KEYS_STRING,     // the text of a reply, up to its terminator
    KEYS_STRING_END, // the Esc of that terminator
    KEYS_MAPPED,     // a key that only terminfo knows
};

struct key_progress {
    enum key_state state;
    char held[KEYS_MOST_HELD];
    int length;
    unsigned char last; // even when `held` is full
    bool paused;        // after the Esc, so these bytes may have been typed
    bool escape_given;  // the Esc has come out as a key already
    bool after_escape;  // another Esc came just before: the key, or Alt as rxvt sends it
    bool alt;           // the character is not to come out
};

// A zeroed struct is between keys.
struct key_decoder {
    struct keymap keymap;
    struct key_progress now;
    bool pasting;
    struct event events[2 * KEYS_MOST_HELD]; // the caller takes them, and zeroes the count
    int event_count;
};

void keys_feed(struct key_decoder *keys, unsigned char byte, bool after_pause);

bool keys_unfinished(const struct key_decoder *keys);
bool keys_hold_escape(const struct key_decoder *keys); // which may be the Esc key
void keys_give_escape(struct key_decoder *keys);       // as a key, though a tail may yet come
void keys_give_up(struct key_decoder *keys);           // the rest is not coming

#endif
