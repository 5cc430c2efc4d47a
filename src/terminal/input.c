#include "terminal/input.h"

#include "base/mem.h"

#include <math.h>
#include <string.h>

static const double PAUSE_SECONDS = 0.02;  // nobody types two keys closer together
static const double ESCAPE_SECONDS = 0.35; // until a lone Esc is the key
static const double GIVE_UP_SECONDS = 2;   // until what a report has followed is forgotten

// Esc [ ROW ; COLUMN R
static bool continues_report(const struct input *input, unsigned char byte)
{
    if (input->report_length < 2)
        return byte == (input->report_length == 0 ? PRESS_ESCAPE : '[');
    bool has_column = memchr(input->report, ';', (size_t)input->report_length) != NULL;
    if (byte == (has_column ? 'R' : ';'))
        return true;
    return byte >= '0' && byte <= '9' && input->report_length < COUNT(input->report) - 2;
}

static void pass_on(struct input *input, unsigned char byte, double at)
{
    keys_feed(&input->keys, byte, input->reported || at - input->fed_at > PAUSE_SECONDS);
    input->fed_at = at;
    input->reported = false;
}

static void pass_on_held(struct input *input)
{
    for (int i = 0; i < input->report_length; i++)
        pass_on(input, (unsigned char)input->report[i], input->report_at[i]);
    input->report_length = 0;
}

bool input_feed(struct input *input, unsigned char byte, double now)
{
    if (!continues_report(input, byte))
        pass_on_held(input);
    if (!continues_report(input, byte)) {
        pass_on(input, byte, now);
        return false;
    }
    input->report_at[input->report_length] = now;
    input->report[input->report_length++] = (char)byte;
    if (byte != 'R')
        return false;
    input->report_length = 0;
    input->reported = true;
    return true;
}

bool input_wants_report(const struct input *input)
{
    return input->report_length > 0 || (keys_unfinished(&input->keys) && !input->reported);
}

double input_deadline(const struct input *input, bool report_coming)
{
    if (input->report_length == 1 && !report_coming)
        return input->report_at[0] + ESCAPE_SECONDS;
    if (keys_hold_escape(&input->keys) && (input->reported || !report_coming))
        return input->fed_at + ESCAPE_SECONDS;
    // The bytes that are held back may yet be the rest.
    bool over = keys_unfinished(&input->keys) && input->reported && input->report_length == 0;
    return over ? input->fed_at + GIVE_UP_SECONDS : INFINITY;
}

void input_expire(struct input *input, bool report_coming, double now)
{
    if (now < input_deadline(input, report_coming))
        return;
    if (input->report_length == 1 && !report_coming)
        pass_on_held(input);
    if (keys_hold_escape(&input->keys))
        keys_give_escape(&input->keys);
    else if (input->reported)
        keys_give_up(&input->keys);
}

void input_reset(struct input *input)
{
    input->report_length = 0;
    keys_give_up(&input->keys);
    input->keys.event_count = 0;
}
