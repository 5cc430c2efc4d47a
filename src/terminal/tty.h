// The terminal device on standard input and output: its modes, its size, and writes that never
// block. Everything here is async-signal-safe, so that a crash can use it.
#ifndef TERMINAL_TTY_H
#define TERMINAL_TTY_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

// A key at a time, with no echo and no translation. Ctrl-C, Ctrl-Z and Ctrl-S keep their meanings.
// In the background this stops the program until it is brought forward.
bool tty_take(const struct termios *original);
void tty_undo_ctrl_s(void);

void tty_size(int *width, int *height);

// Both return how many bytes were moved, or -1 once the terminal has gone.
ssize_t tty_write(const char *bytes, size_t length);
ssize_t tty_read(unsigned char *bytes, size_t length);

// Gives up, and returns false, when nothing has been taken for that long.
bool tty_write_all(const char *bytes, size_t length, double seconds);

enum { TTY_READABLE = 1, TTY_WRITABLE = 2, TTY_GONE = 4 };

// Waits for one of `wanted`, a hang-up, or `other` to be readable (if it is not -1). A negative
// time is for ever. Returns which of the three hold.
int tty_wait(int wanted, int other, double seconds);

#endif
