#include "terminal/line.h"

#include "base/clock.h"
#include "base/mem.h"
#include "terminal/signals.h"
#include "terminal/tty.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char CURSOR_QUERY[] = "\033[6n";
enum { MOST_DROPPED_READS = 64 };

void line_free(struct line *line)
{
    buf_free(&line->out);
    free(line->events);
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

static void collect_events(struct line *line)
{
    struct key_decoder *keys = &line->input.keys;
    for (int i = 0; i < keys->event_count && !line->dropping; i++)
        *MEM_APPEND(line->events, line->event_count) = keys->events[i];
    keys->event_count = 0;
}

static void forget_events(struct line *line)
{
    free(line->events);
    line->events = NULL;
    line->events_taken = line->event_count = 0;
}

static bool read_some(struct line *line)
{
    unsigned char bytes[1024];
    ssize_t got = tty_read(bytes, sizeof bytes);
    line->gone |= got < 0;
    double now = clock_now();
    line->dropping &= line->queries > 0 || pace_patience(&line->pace, now) > 0;
    for (ssize_t i = 0; i < got; i++) {
        if (input_feed(&line->input, bytes[i], now)) {
            pace_replied(&line->pace, now);
            line->dropping = false;
        }
        collect_events(line);
    }
    return got > 0;
}

void line_wait(struct line *line, double seconds)
{
    // Before the first report is overdue, an Esc may be the start of it.
    double first = line->pace.answers ? 0 : pace_patience(&line->pace, clock_now());
    bool coming = line->pace.answers || first > 0;
    if (line->pace.answers && line->pace.count + line->queries == 0 &&
        input_wants_report(&line->input))
        line_send(line, true);
    double left = fmax(0, input_deadline(&line->input, coming) - clock_now());
    if (first > 0 && input_wants_report(&line->input))
        left = fmin(left, first);
    if (isfinite(left))
        seconds = seconds < 0 ? left : fmin(seconds, left);

    int wanted = TTY_READABLE | (line_is_held(line) ? TTY_WRITABLE : 0);
    int ready = tty_wait(wanted, signals_descriptor(), seconds);
    signals_drain();
    line->gone |= (ready & TTY_GONE) != 0;
    if (ready & TTY_WRITABLE)
        write_some(line);
    if (ready & TTY_READABLE)
        read_some(line);
    input_expire(&line->input, coming, clock_now());
    collect_events(line);
}

struct event line_take_event(struct line *line)
{
    if (line->events_taken == line->event_count)
        return (struct event){0};
    struct event event = line->events[line->events_taken++];
    if (line->events_taken == line->event_count)
        forget_events(line);
    return event;
}

// It is read and not flushed, which could cut a sequence in two.
void line_drop_input(struct line *line)
{
    for (int i = 0; i < MOST_DROPPED_READS && read_some(line); i++)
        continue;
    forget_events(line);
    line->dropping = line->pace.answers;
    line_send(line, line->dropping);
}

void line_finish(struct line *line, const char *text, bool query, double seconds)
{
    if (line_is_held(line)) {
        if (!tty_write_all(line->out.data + line->written, line->out.length - line->written,
                           seconds)) {
            tcflush(STDOUT_FILENO, TCOFLUSH); // nobody is reading; make room for the last words
            line->queries = 0;
        }
        finish_writing(line);
    }
    if (tty_write_all(text, strlen(text), seconds) && query &&
        tty_write_all(CURSOR_QUERY, strlen(CURSOR_QUERY), seconds))
        pace_sent(&line->pace, clock_now(), 0, true);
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
        if (got == 0)
            tty_wait(TTY_READABLE, -1, patience);
        else if (input_feed(&line->input, byte, now))
            pace_replied(&line->pace, now);
    }
}

void line_settle(struct line *line, double seconds)
{
    read_owed_replies(line, seconds);
    pace_forget(&line->pace);
    input_reset(&line->input);
    line->dropping = false;
}
