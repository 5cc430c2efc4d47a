// A real program on a real pty, with an emulator at the other end.
//
//     struct pty *pty = pty_start((struct pty_options){0}, "$MECHTUTOR open damper");
//     pty_type(pty, "n" PTY_RIGHT);
//     pty_wait_for(pty, "step 2 of");
//     pty_quit(pty);
//
// Every wait ends as soon as it can, and fails the test, showing the screen, after a long guard.
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "support/emulator.h"
#include "support/relay.h"

#include <sys/types.h>
#include <termios.h>

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"

struct pty_options {
    int width, height;       // 80x24 if 0
    bool unsized;            // the device reports 0x0
    bool mute;               // queries get no reply
    bool detached;           // not the controlling terminal, so a hang-up sends no SIGHUP
    double rate, round_trip; // of the link, in bytes a second and seconds; 0 for a perfect one
    int (*main)(const char *command); // runs in the child, in place of the shell
};

struct pty {
    pid_t pid;
    struct emulator screen;
    struct buf output; // every byte that the program has written
    struct termios original;
    bool mute;

    int master;
    bool closed; // by every program on it
    double heard_at;
    struct relay to_screen, to_program;
};

// The shell runs `exec env COMMAND`, so the command may begin with NAME=VALUE or -u NAME.
// Otherwise TERM is xterm-256color, LANG is C.UTF-8 and VISUAL is true.
struct pty *pty_start(struct pty_options options, const char *format, ...) PRINTF_LIKE(2);

void pty_type(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int width, int height); // blanks the emulator's screen
void pty_hang_up(struct pty *pty);

const char *pty_text(struct pty *pty); // the screen, a line a row; valid until the next pty call
bool pty_shows(struct pty *pty, const char *text);
double pty_number_after(struct pty *pty, const char *text); // NAN if that is not on the screen
bool pty_modes_are_original(const struct pty *pty);

// These look only between frames, so the rest of the screen is then whole too.
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_while(struct pty *pty, const char *text);
void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *, const void *), const void *context,
                    const char *what);

void pty_wait_quiet(struct pty *pty, double seconds); // until nothing is written for that long
void pty_watch(struct pty *pty, double seconds);      // for measuring a rate, never for waiting

int pty_wait_exit(struct pty *pty); // the status, as waitpid gives it
void pty_free(struct pty *pty);

// Types q, and checks for exit status 0, a restored terminal and no offence. Then frees.
void pty_quit(struct pty *pty);

#endif
