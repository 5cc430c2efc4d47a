#include "terminal/link_pace.h"

#include <math.h>
#include <string.h>

// How long a frame may queue. It is what a key waits, and the jitter that costs no frames.
static const double QUEUE_SECONDS = 0.08;

// A terminal that never answers is taken to be at the end of a 3 kB/s link.
static const double GUESSED_RATE = 2700;

// The backlog on that link at which frames wait, at which keys' frames wait too, and the most that
// is counted, since the guess is usually too low and a whole screen should not mean a long freeze.
static const double GUESSED_BUSY_SECONDS = 0.25, GUESSED_FULL_SECONDS = 0.5,
                    GUESSED_MOST_SECONDS = 0.75;

// Bytes a second for a screen of 80 by 24, and how much of that may be saved up.
static const double BUDGET = 5400, BUDGET_CELLS = 80 * 24, SAVED_SECONDS = 0.1;

// A held key repeats faster than this.
static const double REPEAT_SECONDS = 0.07;

// A reply is overdue after a fixed time, plus what its bytes would take at a crawl.
static const double FIRST_REPLY_SECONDS = 1, REPLY_SECONDS = 2, CRAWL_RATE = 1000;
enum { MOST_SILENCES = 2 };

static double bytes_in_flight(const struct pace *pace)
{
    double bytes = 0;
    for (int i = 0; i < pace->count; i++)
        bytes += pace->frames[i].bytes;
    return bytes;
}

static bool window_is_full(const struct pace *pace)
{
    return pace->count > 0 && bytes_in_flight(pace) >= pace->window;
}

static bool has_jumped(const struct pace *pace)
{
    for (int i = 0; i < pace->count; i++)
        if (pace->frames[i].jumped)
            return true;
    return false;
}

void pace_sent(struct pace *pace, double now, double bytes, bool queried)
{
    pace->busy_until =
        fmin(fmax(pace->busy_until, now) + bytes / GUESSED_RATE, now + GUESSED_MOST_SECONDS);
    if (!queried || pace->count == PACE_MOST_FRAMES)
        return;
    struct pace_frame frame = {now, bytes, bytes_in_flight(pace) + bytes, window_is_full(pace)};
    pace->frames[pace->count++] = frame;
}

// The link carried `flight` bytes in `took` seconds, so its rate is at least flight / took, and
// is just that if they had to queue. The window is that rate times the time allowed.
static void adapt(struct pace *pace, struct pace_frame frame, double took)
{
    if (!pace->answers || took < pace->round_trip)
        pace->round_trip = took;
    double allowed = pace->round_trip + QUEUE_SECONDS;
    double fits = frame.flight * allowed / fmax(took, allowed / 2);
    pace->window = took > allowed ? fits : fmax(pace->window, fits);

    // Late with nothing ahead of it: the path itself may have grown longer.
    if (took > allowed && frame.flight <= frame.bytes)
        pace->round_trip += QUEUE_SECONDS / 4;
}

void pace_replied(struct pace *pace, double now)
{
    if (pace->count > 0) {
        adapt(pace, pace->frames[0], now - pace->frames[0].sent_at);
        pace->count--;
        memmove(pace->frames, pace->frames + 1, (size_t)pace->count * sizeof *pace->frames);
    }
    pace->answers = true;
    pace->silences = 0;
}

void pace_spend(struct pace *pace, double now, double bytes, int cells)
{
    double budget = BUDGET * fmax(1, cells / BUDGET_CELLS);
    pace->paid_at = fmax(pace->paid_at, now - SAVED_SECONDS) + bytes / budget;
}

double pace_budget_delay(const struct pace *pace, double now)
{
    return fmax(0, pace->paid_at - now);
}

double pace_patience(const struct pace *pace, double now)
{
    if (pace->count == 0)
        return 0;
    const struct pace_frame *oldest = &pace->frames[0];
    double allowed = pace->answers ? pace->round_trip + REPLY_SECONDS + oldest->flight / CRAWL_RATE
                                   : FIRST_REPLY_SECONDS;
    return fmax(0, oldest->sent_at + allowed - now);
}

void pace_forget(struct pace *pace)
{
    pace->count = 0;
}

// A reply can be lost, and waiting for ever would freeze the screen.
static void give_up_if_overdue(struct pace *pace, double now)
{
    if (!pace->answers || pace->count == 0 || pace_patience(pace, now) > 0)
        return;
    pace_forget(pace);
    pace->window = 0;
    pace->answers = ++pace->silences < MOST_SILENCES;
}

// The link may well be fast, so a guess never holds up a single key: only one that repeats.
static double guessed_delay(struct pace *pace, double now, bool urgent)
{
    if (!urgent)
        return fmax(0, pace->busy_until - now - GUESSED_BUSY_SECONDS);
    bool repeating = now - pace->urgent_at < REPEAT_SECONDS;
    pace->urgent_at = now;
    return repeating ? fmax(0, pace->busy_until - now - GUESSED_FULL_SECONDS) : 0;
}

double pace_delay(struct pace *pace, double now, bool urgent)
{
    give_up_if_overdue(pace, now);
    if (!pace->answers)
        return guessed_delay(pace, now, urgent);
    // Only one frame at a time may jump the window, or a held key would flood the link.
    bool fits = !window_is_full(pace) || (urgent && !has_jumped(pace));
    return fits && pace->count < PACE_MOST_FRAMES ? 0 : pace_patience(pace, now);
}
