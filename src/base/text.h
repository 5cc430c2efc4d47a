// UTF-8 text: its characters, its width on a terminal, and making it safe to print.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buf.h"

#include <stdbool.h>
#include <stdio.h>

enum { TEXT_INVALID = 0xFFFD };

// Reads one character and steps past it. A malformed byte reads as TEXT_INVALID; the end as 0.
uint32_t text_next(const char **text);

// True for what could move the cursor or reorder a line: C0, DEL, C1 and bidirectional overrides.
bool text_is_control(uint32_t code_point);

int text_char_width(uint32_t code_point); // in cells: 0, 1 or 2, whatever the user's locale
int text_width(const char *text);

// Adds `text` with control characters, newlines too, replaced by '?'.
void text_add_safe(struct buf *out, const char *text);
void text_print_safe(FILE *stream, const char *text);

// Adds the nearest 7-bit spelling of `text`: accents are dropped, and what has none becomes '?'.
void text_add_ascii(struct buf *out, const char *text);

char *text_trim(char *text); // in place
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

#endif
