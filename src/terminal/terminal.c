#include "terminal/terminal.h"

#include "base/clock.h"
#include "base/mem.h"
#include "terminal/job.h"
#include "terminal/line.h"
#include "terminal/painter.h"
#include "terminal/signals.h"
#include "terminal/tty.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { CTRL_L = 12, MOST_BYTES_A_CELL = 32 };

// Bracketed paste; and reports of the buttons, of drags, and in the SGR form.
#define PASTE_MODE(letter) "\033[?2004" letter
#define MOUSE_MODES(letter) "\033[?1000" letter "\033[?1002" letter "\033[?1006" letter

// How long leaving may wait on the link: usually, and when it is said to have dropped.
static const double LEAVE_SECONDS = 3, HANG_UP_SECONDS = 0.02;

// Output held for longer than this was stopped, and the learner has seen nothing of that time.
static const double STOPPED_SECONDS = 0.25;

struct terminal {
    struct painter *painter;
    struct line line;
    struct termios original;
    struct buf farewell; // made beforehand, since a crash cannot call curses
    char *notice;
    int width, height;
    bool entered, repaint;
    bool refused; // a frame is waiting for the link
    bool urgent;  // the last frame asked for answers a key
    bool rate_by_hand;
    bool ansi, mouse;
    char entry[64]; // of terminfo
    bool widened;   // the painter uses that entry's twin with 256 colours
};

static void start_again(struct terminal *terminal)
{
    tty_size(&terminal->width, &terminal->height);
    painter_restart(terminal->painter, terminal->width, terminal->height);
    terminal->repaint = true;
}

static void enter(struct terminal *terminal, bool query)
{
    if (signals_ending() || terminal->line.gone || !tty_take(&terminal->original)) {
        terminal->line.gone = true;
        return;
    }
    terminal->entered = true;
    signals_take(SIGCONT);
    painter_add_enter(terminal->painter, &terminal->line.out);
    if (terminal->ansi)
        buf_add(&terminal->line.out,
                terminal->mouse ? PASTE_MODE("h") MOUSE_MODES("h") : PASTE_MODE("h"));
    line_send(&terminal->line, query);
    start_again(terminal);
}

// Async-signal-safe.
static void leave(struct terminal *terminal)
{
    if (!terminal->entered)
        return;
    terminal->entered = false;
    bool dropped = terminal->line.gone || signals_ending() == SIGHUP;
    double patience = dropped ? HANG_UP_SECONDS : LEAVE_SECONDS;
    tty_undo_ctrl_s();
    // The reply to a query comes after the last of the mouse's reports.
    const char *modes = terminal->mouse ? MOUSE_MODES("l") PASTE_MODE("l") : PASTE_MODE("l");
    line_finish(&terminal->line, terminal->ansi ? modes : "",
                terminal->mouse && terminal->line.pace.answers && !dropped, patience);
    line_settle(&terminal->line, patience);
    tty_write_all(terminal->farewell.data, terminal->farewell.length, patience);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->original);
}

static void leave_after_crash(void *terminal)
{
    leave(terminal);
}

static bool open_painter(struct terminal *terminal, const char *name)
{
    static const char *const common[] = {"xterm-256color", "xterm", "vt100"};
    bool known = true;
    terminal->painter = painter_open(name, &known);
    snprintf(terminal->entry, sizeof terminal->entry, "%s", name);
    for (int i = 0; !known && i < COUNT(common); i++) {
        terminal->painter = painter_open(common[i], &known);
        snprintf(terminal->entry, sizeof terminal->entry, "%s", common[i]);
        if (terminal->painter)
            terminal->notice = buf_format("TERM=%.40s is unknown here; using %s.", name, common[i]);
    }
    return terminal->painter != NULL;
}

static struct terminal *refuse(struct error *error, const char *reason)
{
    error_set(error, "%s; the full screen needs a terminal, which over SSH means ssh -t", reason);
    return NULL;
}

// Curses writes each frame to a file, and the limit on a file's size holds even in memory.
static bool frame_fits_in_file(struct error *error)
{
    int width = 0, height = 0;
    tty_size(&width, &height);
    rlim_t needed = (rlim_t)width * (rlim_t)height * MOST_BYTES_A_CELL;
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur >= needed)
        return true;
    return error_set(error, "ulimit -f limits files to %lu bytes, and the full screen needs %lu",
                     (unsigned long)limit.rlim_cur, (unsigned long)needed);
}

struct terminal *terminal_open(struct error *error)
{
    const char *name = getenv("TERM");
    struct termios original;
    if (tcgetattr(STDIN_FILENO, &original) != 0 || !isatty(STDOUT_FILENO))
        return refuse(error, "input or output is not a terminal");
    if (!name || !*name)
        return refuse(error, "TERM is not set");
    if (!frame_fits_in_file(error))
        return NULL;

    struct terminal *terminal = mem_alloc(1, sizeof *terminal);
    terminal->original = original;
    // Before curses starts, so that it installs no handlers of its own.
    if (!signals_catch(leave_after_crash, terminal)) {
        free(terminal);
        return refuse(error, strerror(errno));
    }
    if (strcmp(name, "dumb") == 0 || strcmp(name, "unknown") == 0 ||
        !open_painter(terminal, name)) {
        terminal_close(terminal);
        error_set(error, "TERM=%.40s cannot move the cursor", name);
        return refuse(error, error->text);
    }
    terminal->ansi = painter_is_ansi(terminal->painter);
    keymap_load(&terminal->line.input.keys.keymap);
    painter_add_leave(terminal->painter, &terminal->farewell);
    start_again(terminal);
    enter(terminal, terminal->ansi);
    terminal->repaint = false;
    return terminal;
}

int terminal_close(struct terminal *terminal)
{
    leave(terminal);
    if (terminal->painter)
        painter_close(terminal->painter);
    signals_release();
    line_free(&terminal->line);
    buf_free(&terminal->farewell);
    free(terminal->notice);
    free(terminal);
    return signals_ending();
}

const char *terminal_notice(const struct terminal *terminal)
{
    return terminal->notice;
}

void terminal_size(const struct terminal *terminal, int *width, int *height)
{
    *width = terminal->width;
    *height = terminal->height;
}

void terminal_set_rate_by_hand(struct terminal *terminal, bool by_hand)
{
    terminal->rate_by_hand = by_hand;
}

void terminal_set_colours(struct terminal *terminal, const struct palette *palette,
                          enum colours colours)
{
    painter_set_colours(terminal->painter, palette, colours);
}

// Curses sends only the colours that its entry lists, so it is started again on another.
bool terminal_insist_on_256_colours(struct terminal *terminal, bool insist)
{
    bool wanted = insist ? painter_colours(terminal->painter) == COLOURS_EIGHT : terminal->widened;
    if (wanted && insist != terminal->widened) {
        char *twin = buf_format("%s%s", terminal->entry, insist ? "-256color" : "");
        bool known = false;
        painter_close(terminal->painter);
        terminal->painter = painter_open(twin, &known);
        if (!terminal->painter)
            terminal->painter = painter_open(terminal->entry, &known);
        if (!terminal->painter) // its entry has gone since the start; exit restores the terminal
            exit(EXIT_FAILURE);
        terminal->widened = insist;
        start_again(terminal);
        free(twin);
    }
    return painter_colours(terminal->painter) == COLOURS_MOST;
}

bool terminal_set_mouse(struct terminal *terminal, bool on)
{
    if (!terminal->ansi || on == terminal->mouse)
        return terminal->ansi;
    terminal->mouse = on;
    if (terminal->entered) {
        buf_add(&terminal->line.out, on ? MOUSE_MODES("h") : MOUSE_MODES("l"));
        line_send(&terminal->line, terminal->line.pace.answers);
    }
    return true;
}

// Until a frame may be sent, if nothing is heard first.
static double link_delay(struct terminal *terminal, bool urgent)
{
    if (line_is_held(&terminal->line))
        return INFINITY;
    bool guessing = !terminal->line.pace.answers;
    if (guessing && terminal->rate_by_hand)
        return 0;
    double now = clock_now(), delay = pace_delay(&terminal->line.pace, now, urgent);
    return urgent || terminal->rate_by_hand
               ? delay
               : fmax(delay, pace_budget_delay(&terminal->line.pace, now));
}

bool terminal_ready(struct terminal *terminal, bool urgent)
{
    terminal->refused = link_delay(terminal, urgent) > 0;
    terminal->urgent = urgent;
    return !terminal->refused;
}

void terminal_show(struct terminal *terminal, struct grid screen, int x, int y)
{
    struct line *line = &terminal->line;
    if (!terminal->entered || line->gone)
        return;
    size_t before = line->out.length;
    painter_add_frame(terminal->painter, screen, x, y, &line->out);
    if (!terminal->urgent)
        pace_spend(&line->pace, clock_now(), (double)(line->out.length - before),
                   screen.width * screen.height);
    line_send(line, line->out.length > before && line->pace.answers);
}

static void obey_signals(struct terminal *terminal)
{
    if (signals_take(SIGTSTP)) {
        leave(terminal);
        signals_stop(false);
        enter(terminal, false);
    }
    // After SIGSTOP, which gives no warning, the shell has had the terminal.
    if (signals_take(SIGCONT))
        enter(terminal, false);
    if (signals_take(SIGWINCH))
        start_again(terminal);
}

static struct event next_event(struct terminal *terminal)
{
    obey_signals(terminal);
    if (signals_ending() || terminal->line.gone)
        return (struct event){.kind = EVENT_END};
    struct event event = {0};
    if (!terminal->repaint)
        do
            event = line_take_event(&terminal->line);
        while (event.kind == EVENT_MOUSE && !terminal->mouse);
    if (event.kind == EVENT_KEY && event.key == CTRL_L)
        start_again(terminal);
    if (terminal->repaint) {
        terminal->repaint = false;
        return (struct event){.kind = EVENT_REPAINT};
    }
    return event;
}

// While output is held the wait does not run out, so the simulation stands still with the picture.
static double time_left(struct terminal *terminal, double end)
{
    if (line_is_held(&terminal->line))
        return INFINITY;
    double left = fmax(0, end - clock_now());
    return terminal->refused ? fmin(left, link_delay(terminal, terminal->urgent)) : left;
}

struct event terminal_wait(struct terminal *terminal, double seconds)
{
    double start = clock_now(), end = seconds < 0 ? INFINITY : start + seconds;
    for (bool looked = false;; looked = true) {
        struct event event = next_event(terminal);
        if (event.kind != EVENT_NONE)
            return event;
        double left = seconds == 0 ? 0 : time_left(terminal, end);
        if (looked && left <= 0) {
            terminal->refused &= link_delay(terminal, terminal->urgent) > 0;
            return event;
        }
        bool held = line_is_held(&terminal->line);
        line_wait(&terminal->line, isinf(left) ? -1 : left);
        terminal->repaint |= held && clock_now() - start > STOPPED_SECONDS;
    }
}

int terminal_run(struct terminal *terminal, const char *command)
{
    leave(terminal);
    int status = job_run(command);
    enter(terminal, false);
    if (terminal->entered)
        line_drop_input(&terminal->line);
    // In case that failed: an editor that was cut short leaves its own modes behind.
    if (!terminal->entered && tcgetpgrp(STDIN_FILENO) == getpgrp())
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal->original);
    return status;
}
