#include "terminal/line.h"

#include "base/clock.h"
#include "base/mem.h"
#include "terminal/signals.h"
#include "terminal/tty.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

static const char CURSOR_QUERY[] = "\033[6n";
static const double ESCAPE_SECONDS = 0.05, SEQUENCE_SECONDS = 1;

void line_free(struct line *line)
{
    buf_free(&line->out);
    free(line->typed);
}

bool line_is_held(const struct line *line)
{
    return line->out.length > 0;
}

// Frames are timed from here, so a Ctrl-S does not pass for a slow link.
static void finish_writing(struct line *line)
{
    pace_sent(&line->pace, clock_now(), (double)line->out.length, line->queries > 0);
    for (int i = 1; i < line->queries; i++)
        pace_sent(&line->pace, clock_now(), 0, true);
    line->queries = 0;
    line->written = 0;
    buf_clear(&line->out);
}

static void write_some(struct line *line)
{
    ssize_t written = tty_write(line->out.data + line->written, line->out.length - line->written);
    if (written < 0)
        line->gone = true;
    else
        line->written += (size_t)written;
    if (line->written == line->out.length)
        finish_writing(line);
}

void line_send(struct line *line, bool query)
{
    if (query) {
        buf_add(&line->out, CURSOR_QUERY);
        line->queries++;
    }
    if (line_is_held(line))
        write_some(line);
}

static void accept_key(struct line *line, uint32_t key)
{
    if (key == KEYS_REPORT)
        pace_replied(&line->pace, clock_now());
    else if (key != KEYS_NOTHING)
        *MEM_APPEND(line->typed, line->typed_count) = key;
}

static void read_some(struct line *line)
{
    unsigned char bytes[1024];
    ssize_t got = tty_read(bytes, sizeof bytes);
    line->gone |= got < 0;
    line->last_byte_at = clock_now();
    for (ssize_t i = 0; i < got; i++) {
        uint32_t keys[2];
        int count = keys_feed(&line->keys, bytes[i], keys);
        for (int k = 0; k < count; k++)
            accept_key(line, keys[k]);
    }
}

// How long the rest of a sequence may yet take. A reply can be split anywhere, so while one is
// owed the wait is longer; if the Esc was a key after all, the reply's own Esc shows it.
static double sequence_patience(const struct line *line)
{
    double now = clock_now();
    double allowed = keys_hold_escape(&line->keys) ? ESCAPE_SECONDS : SEQUENCE_SECONDS;
    double owed = line->pace.answers ? pace_patience(&line->pace, now) : 0;
    return fmax(line->last_byte_at + allowed - now, owed);
}

void line_wait(struct line *line, double seconds)
{
    if (line->keys.length > 0)
        seconds = seconds < 0 ? sequence_patience(line) : fmin(seconds, sequence_patience(line));
    int wanted = TTY_READABLE | (line_is_held(line) ? TTY_WRITABLE : 0);
    int ready = tty_wait(wanted, signals_descriptor(), seconds);
    signals_drain();
    line->gone |= (ready & TTY_GONE) != 0;
    if (ready & TTY_WRITABLE)
        write_some(line);
    if (ready & TTY_READABLE)
        read_some(line);
    else if (line->keys.length > 0 && sequence_patience(line) <= 0)
        accept_key(line, keys_give_up(&line->keys));
}

uint32_t line_take_key(struct line *line)
{
    if (line->typed_taken == line->typed_count)
        return KEYS_NOTHING;
    uint32_t key = line->typed[line->typed_taken++];
    if (line->typed_taken == line->typed_count) {
        free(line->typed);
        line->typed = NULL;
        line->typed_taken = line->typed_count = 0;
    }
    return key;
}

// A byte at a time, so that what is typed after the last reply is left for the next program.
static void read_owed_replies(struct line *line, double seconds)
{
    double end = clock_now() + seconds;
    while (line->pace.count > 0) {
        double now = clock_now(), patience = fmin(end - now, pace_patience(&line->pace, now));
        unsigned char byte = 0;
        ssize_t got = tty_read(&byte, 1);
        if (got < 0 || (got == 0 && patience <= 0))
            return;
        uint32_t keys[2];
        if (got == 0)
            tty_wait(TTY_READABLE, -1, patience);
        else if (keys_feed(&line->keys, byte, keys) > 0 && keys[0] == KEYS_REPORT)
            pace_replied(&line->pace, now);
    }
}

void line_settle(struct line *line, double seconds)
{
    if (line_is_held(line)) {
        if (!tty_write_all(line->out.data + line->written, line->out.length - line->written,
                           seconds)) {
            tcflush(STDOUT_FILENO, TCOFLUSH); // nobody is reading; make room for the last words
            line->queries = 0;
        }
        finish_writing(line);
    }
    read_owed_replies(line, seconds);
    pace_forget(&line->pace);
    keys_give_up(&line->keys);
}
