// The keys of one kind of terminal, as terminfo gives them.
#ifndef TERMINAL_KEYMAP_H
#define TERMINAL_KEYMAP_H

#include <stdint.h>

enum { KEYMAP_MOST_KEYS = 160 };

struct keymap_entry {
    char bytes[12];
    uint32_t key; // 0 for one that the tutor has no use for
};

// A zeroed struct has no keys.
struct keymap {
    struct keymap_entry entries[KEYMAP_MOST_KEYS];
    int count;
};

void keymap_load(struct keymap *keymap); // for the terminal that curses was last set up for

// The entry that is `bytes`, or else one that starts with them, or else NULL.
const struct keymap_entry *keymap_find(const struct keymap *keymap, const char *bytes);

#endif
