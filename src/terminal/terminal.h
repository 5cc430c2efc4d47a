// The one module that owns the terminal: curses, signals, and the pace of the link.
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include "base/error.h"
#include "render/palette.h"
#include "terminal/event.h"

struct terminal;

// Sets LC_CTYPE, and nothing else, to the best that is installed. True if it is UTF-8.
bool terminal_set_locale(void);

// NULL where curses cannot run, with one line that says why.
struct terminal *terminal_open(struct error *error);

// Restores the terminal. Returns the signal that asked for the end, for the caller to raise
// once it has saved; 0 if none did.
int terminal_close(struct terminal *terminal);

// Something to tell the learner once, such as a fallback for an unknown TERM; or NULL.
const char *terminal_notice(const struct terminal *terminal);

void terminal_size(const struct terminal *terminal, int *width, int *height);

// Waits for up to `seconds`, or for ever if that is negative.
struct event terminal_wait(struct terminal *terminal, double seconds);

// False while the link is backed up: skip the frame. terminal_wait returns when that changes.
// An `urgent` frame, which answers a key, is let through sooner than one that only animates.
bool terminal_ready(struct terminal *terminal, bool urgent);

// For --fps. A terminal that cannot report on its link is otherwise taken to be on a slow one.
void terminal_set_rate_by_hand(struct terminal *terminal, bool by_hand);

// For the frames from now on. No more are used than the terminal and NO_COLOR allow.
void terminal_set_colours(struct terminal *terminal, const struct palette *palette,
                          enum colours colours);

// Takes a terminal whose TERM promises 8 colours to have 256, as PuTTY and most that say "xterm"
// do. Returns whether 256 can now be used.
bool terminal_insist_on_256_colours(struct terminal *terminal, bool insist);

// Sends what differs from the last frame, and leaves the cursor at (x, y).
void terminal_show(struct terminal *terminal, struct grid screen, int x, int y);

// Has the terminal report the buttons, drags and the wheel, as EVENT_MOUSE; it starts off, since it
// stops the learner selecting text. False if this terminal cannot.
bool terminal_set_mouse(struct terminal *terminal, bool on);

// Hands the terminal to a shell command until it ends, and drops what was typed meanwhile. Returns
// its exit status.
int terminal_run(struct terminal *terminal, const char *command);

#endif
