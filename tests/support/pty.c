#include "support/pty.h"

#include "base/clock.h"
#include "base/mem.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const double GUARD_SECONDS = 60;

// Output that ends in no query is taken to be whole after this much silence.
static const double SETTLE_SECONDS = 0.02;

static void set_size(int master, int width, int height)
{
    struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};
    ck_assert_int_eq(ioctl(master, TIOCSWINSZ, &size), 0);
}

static void become_program(struct pty_options options, int slave, const char *command)
{
    setsid();
    if (!options.detached)
        ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(slave, descriptor);
    close(slave);
    // As at a login, whatever make and libcheck were ignoring or catching.
    static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGTSTP, SIGTTIN, SIGTTOU, SIGPIPE};
    for (int i = 0; i < COUNT(signals); i++)
        signal(signals[i], SIG_DFL);
    static const char *const unset[] = {"LC_ALL", "LC_CTYPE", "NO_COLOR", "LINES", "COLUMNS"};
    for (int i = 0; i < COUNT(unset); i++)
        unsetenv(unset[i]);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("VISUAL", "true", 1);
    if (options.main)
        _exit(options.main(command));
    execl("/bin/sh", "sh", "-c", buf_format("exec env %s", command), (char *)NULL);
    _exit(127);
}

static int open_pair(struct pty *pty)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    int slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    ck_assert(slave >= 0 && tcgetattr(slave, &pty->original) == 0);
    return slave;
}

struct pty *pty_start(struct pty_options options, const char *format, ...)
{
    struct buf command = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&command, format, arguments);
    va_end(arguments);

    struct pty *pty = mem_alloc(1, sizeof *pty);
    pty->mute = options.mute;
    pty->to_screen = (struct relay){.rate = options.rate, .delay = options.round_trip / 2};
    pty->to_program = (struct relay){.delay = options.round_trip / 2};
    emulator_resize(&pty->screen, options.width ? options.width : 80,
                    options.height ? options.height : 24);
    int slave = open_pair(pty);
    if (!options.unsized)
        set_size(pty->master, pty->screen.width, pty->screen.height);
    pty->pid = fork();
    if (pty->pid == 0) {
        close(pty->master);
        become_program(options, slave, buf_text(&command));
    }
    ck_assert_int_gt(pty->pid, 0);
    close(slave);
    buf_free(&command);
    return pty;
}

// False if the program's input is full.
static bool deliver_to_program(struct pty *pty)
{
    char bytes[1024];
    size_t count = relay_peek(&pty->to_program, clock_now(), bytes, sizeof bytes);
    ssize_t written = count > 0 ? write(pty->master, bytes, count) : 0;
    if (written < 0 && errno == EAGAIN)
        return false;
    relay_drop(&pty->to_program, written < 0 ? count : (size_t)written);
    return true;
}

// Stops at the end of a frame, so that a wait can look at each.
static void deliver_to_screen(struct pty *pty)
{
    double now = clock_now();
    for (char byte = 0; relay_peek(&pty->to_screen, now, &byte, 1) > 0;) {
        relay_drop(&pty->to_screen, 1);
        emulator_feed(&pty->screen, byte);
        pty->heard_at = now;
        if (pty->screen.after_query)
            break;
    }
    if (!pty->mute)
        relay_add(&pty->to_program, now, pty->screen.replies.data, pty->screen.replies.length);
    buf_clear(&pty->screen.replies);
}

static void pump(struct pty *pty, double seconds)
{
    double due = relay_due(&pty->to_screen);
    if (deliver_to_program(pty))
        due = fmin(due, relay_due(&pty->to_program));
    double wait = fmax(0, fmin(fmin(seconds, SETTLE_SECONDS), due - clock_now()));
    struct pollfd polled = {.fd = pty->closed ? -1 : pty->master, .events = POLLIN};
    if (poll(&polled, 1, (int)ceil(wait * 1000)) > 0) {
        char bytes[8192];
        ssize_t got = read(pty->master, bytes, sizeof bytes);
        pty->closed = got == 0 || (got < 0 && errno != EAGAIN);
        if (got > 0) {
            buf_add_bytes(&pty->output, bytes, (size_t)got);
            relay_add(&pty->to_screen, clock_now(), bytes, (size_t)got);
        }
    }
    deliver_to_screen(pty);
    deliver_to_program(pty);
}

void pty_type(struct pty *pty, const char *keys)
{
    relay_add(&pty->to_program, clock_now(), keys, strlen(keys));
    deliver_to_program(pty);
}

void pty_resize(struct pty *pty, int width, int height)
{
    if (width == pty->screen.width && height == pty->screen.height)
        return;
    emulator_resize(&pty->screen, width, height);
    set_size(pty->master, width, height);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
    pty->closed = true;
}

const char *pty_text(struct pty *pty)
{
    return emulator_text(&pty->screen);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

double pty_number_after(struct pty *pty, const char *text)
{
    const char *found = strstr(pty_text(pty), text);
    return found ? strtod(found + strlen(text), NULL) : NAN;
}

bool pty_modes_are_original(const struct pty *pty)
{
    struct termios now;
    const struct termios *then = &pty->original;
    ck_assert_int_eq(tcgetattr(pty->master, &now), 0);
    return now.c_iflag == then->c_iflag && now.c_oflag == then->c_oflag &&
           now.c_lflag == then->c_lflag && memcmp(now.c_cc, then->c_cc, sizeof now.c_cc) == 0;
}

static bool is_drained(const struct pty *pty)
{
    return pty->closed && isinf(relay_due(&pty->to_screen));
}

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *, const void *), const void *context,
                    const char *what)
{
    for (double end = clock_now() + GUARD_SECONDS;; pump(pty, SETTLE_SECONDS)) {
        bool whole = pty->screen.after_query || is_drained(pty) ||
                     clock_now() - pty->heard_at >= SETTLE_SECONDS;
        if (whole && holds(pty, context))
            return;
        if (is_drained(pty) || clock_now() > end)
            ck_abort_msg("%s while waiting for: %s\n%.3500s", pty->closed ? "ended" : "timed out",
                         what, pty_text(pty));
    }
}

static bool shows(struct pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

static bool lacks(struct pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

static bool is_quiet(struct pty *pty, const void *seconds)
{
    return clock_now() - pty->heard_at >= *(const double *)seconds;
}

void pty_wait_for(struct pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
}

void pty_wait_while(struct pty *pty, const char *text)
{
    char what[200];
    snprintf(what, sizeof what, "the end of '%s'", text);
    pty_wait_until(pty, lacks, text, what);
}

void pty_wait_quiet(struct pty *pty, double seconds)
{
    pty_watch(pty, seconds);
    pty_wait_until(pty, is_quiet, &seconds, "silence");
}

void pty_watch(struct pty *pty, double seconds)
{
    double end = clock_now() + seconds;
    do
        pump(pty, end - clock_now());
    while (clock_now() < end);
}

int pty_wait_exit(struct pty *pty)
{
    int status = 0;
    double end = clock_now() + GUARD_SECONDS;
    while (waitpid(pty->pid, &status, WNOHANG) == 0) {
        if (clock_now() > end) {
            kill(pty->pid, SIGKILL);
            ck_abort_msg("the program did not end\n%.3500s", pty_text(pty));
        }
        pump(pty, 0.002);
    }
    pty->pid = 0;
    // A process that it left behind may hold the pty open.
    for (end = clock_now() + 1 + pty->to_screen.delay; !is_drained(pty) && clock_now() < end;)
        pump(pty, SETTLE_SECONDS);
    return status;
}

void pty_free(struct pty *pty)
{
    pty_hang_up(pty);
    if (pty->pid > 0)
        pty_wait_exit(pty);
    emulator_free(&pty->screen);
    buf_free(&pty->output);
    relay_free(&pty->to_screen);
    relay_free(&pty->to_program);
    free(pty);
}

void pty_quit(struct pty *pty)
{
    pty_type(pty, "q");
    int status = pty_wait_exit(pty);
    ck_assert_msg(status == 0, "wait status %#x\n%.3500s", (unsigned)status, pty_text(pty));
    ck_assert_msg(pty_modes_are_original(pty) && !pty->screen.alternate, "not restored");
    ck_assert_msg(!pty->screen.paste && !pty->screen.mouse_buttons, "paste or mouse is still on");
    ck_assert_msg(!pty->screen.offence[0], "the terminal was sent %s", pty->screen.offence);
    pty_free(pty);
}
