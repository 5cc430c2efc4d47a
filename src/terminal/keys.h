// Turns the bytes that a terminal sends into keys. Terminfo is not asked, since over SSH it often
// describes some other terminal.
#ifndef TERMINAL_KEYS_H
#define TERMINAL_KEYS_H

#include <stdbool.h>
#include <stdint.h>

// Besides the keys of terminal.h: no key yet, and the terminal's report of its cursor.
enum { KEYS_NOTHING = 0, KEYS_REPORT = 0x120000 };

// A zeroed struct is between keys.
struct key_decoder {
    char held[24]; // an unfinished sequence or character
    int length;
};

// Writes the keys that `byte` completes, and returns how many: an Esc can come out with the next.
int keys_feed(struct key_decoder *keys, unsigned char byte, uint32_t out[2]);

bool keys_hold_escape(const struct key_decoder *keys); // alone, so it may be the Esc key
uint32_t keys_give_up(struct key_decoder *keys); // the rest is not coming: Esc or KEYS_NOTHING

#endif
