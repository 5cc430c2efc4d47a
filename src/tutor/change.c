// One parameter at a time: changing, keeping and putting back, and the runs that follow.
#include "lesson/goals.h"
#include "sim/param.h"
#include "sim/picture.h"
#include "tutor/tutor.h"

static const struct param *param_of(const struct tutor *tutor, int param)
{
    return &tutor->current.scene->params[param];
}

static void note_differences(struct tutor *tutor, const char *fact, const struct setup *from,
                             const struct setup *to)
{
    struct buf text = {0};
    for (int i = 0; i < to->scene->param_count; i++)
        if (to->params[i] != from->params[i])
            buf_addf(&text, "%s%s=%s", text.length ? " " : "", param_of(tutor, i)->is.name,
                     param_exact(param_of(tutor, i), to->params[i]).text);
    tutor_note(tutor, fact, buf_text(&text));
    buf_free(&text);
}

static struct setup unpushed_baseline(const struct tutor *tutor)
{
    struct setup setup = tutor->baseline;
    for (int i = 0; i < setup.scene->param_count; i++)
        if (tutor->moved >> i & 1)
            setup.params[i] = tutor->unmoved[i];
    setup.push_count = 0;
    setup.duration = tutor->step->setup.duration;
    return setup;
}

static void note_settings(struct tutor *tutor)
{
    struct setup kept = unpushed_baseline(tutor);
    note_differences(tutor, FACT_KEPT, &tutor->step->setup, &kept);
    note_differences(tutor, FACT_CHANGE, &tutor->baseline, &tutor->current);
}

// A held arrow key changes only the present run, so the other is kept where it can be.
static void start_before(struct tutor *tutor)
{
    const struct challenge *challenge = tutor->step->challenge;
    struct setup before = tutor->baseline;
    tutor->before_name = tutor->changed == NONE ? NULL : "before";
    tutor->to_match = challenge && challenge->mystery.count > 0;
    if (tutor->to_match) {
        before = tutor->step->setup;
        change_apply(&challenge->mystery, &before);
        tutor->before_name = "mystery";
    }
    if (tutor->before_name && setup_equal(&before, &tutor->before.frames.setup))
        return;
    recording_free(&tutor->before);
    if (tutor->before_name)
        recording_start(&tutor->before, &before);
}

// Any other value of a number shows which way the result goes. Another choice shows nothing.
static void note_if_tried(struct tutor *tutor)
{
    if (!tutor->step->prediction)
        return;
    struct setting asked = tutor->step->prediction->change;
    double value = tutor->current.params[asked.param];
    if (param_of(tutor, asked.param)->choices ? value == asked.value
                                              : value != tutor->step->setup.params[asked.param])
        tutor_note_tried(tutor, asked.param);
}

void tutor_rerun(struct tutor *tutor)
{
    note_settings(tutor);
    note_if_tried(tutor);
    start_before(tutor);
    recording_free(&tutor->now);
    recording_start(&tutor->now, &tutor->current);
    tutor->roles = picture_symbols(&tutor->now.frames, tutor_overlays(tutor));
    tutor->met = false;
    tutor->runs++;
}

bool tutor_busy(const struct tutor *tutor)
{
    return tutor->now.sim || tutor->before.sim;
}

void tutor_work(struct tutor *tutor, double seconds)
{
    if (tutor->before.sim)
        recording_advance(&tutor->before, seconds / 2);
    if (!tutor->now.sim)
        return;
    recording_advance(&tutor->now, tutor->before.sim ? seconds / 2 : seconds);
    if (!tutor->now.done)
        return;
    tutor->roles = picture_symbols(&tutor->now.frames, tutor_overlays(tutor));
    tutor_check_goals(tutor);
}

int tutor_param(const struct tutor *tutor)
{
    return tutor->step->vary[tutor->chosen];
}

void tutor_choose(struct tutor *tutor, int direction)
{
    int count = tutor->step->vary_count;
    tutor->chosen = (tutor->chosen + direction + count) % count;
    buf_clear(&tutor->message);
    param_describe(&tutor->message, param_of(tutor, tutor_param(tutor)));
}

void tutor_set(struct tutor *tutor, int param, double value)
{
    int other = tutor->changed;
    buf_clear(&tutor->message);
    if (other != NONE && other != param)
        tutor_say(tutor, "One at a time: %s is back at %s. Enter keeps a change.",
                  param_of(tutor, other)->is.name,
                  param_text(param_of(tutor, other), tutor->baseline.params[other]).text);
    for (int i = 0; i < tutor->step->vary_count; i++)
        if (tutor->step->vary[i] == param)
            tutor->chosen = i;
    tutor->current = tutor->baseline;
    tutor->current.params[param] = value;
    tutor->changed = value == tutor->baseline.params[param] ? NONE : param;
    tutor_rerun(tutor);
}

void tutor_nudge(struct tutor *tutor, int direction)
{
    int index = tutor_param(tutor);
    const struct param fitted = setup_param(&tutor->current, index), *param = &fitted;
    double from = tutor->current.params[index], home = tutor->baseline.params[index];
    double to = param_nudge(param, from, direction);
    // The baseline need not be a round value, but the arrows must be able to get back to it.
    if (!param->choices && (home - from) * direction > 0 &&
        (to == from || (to - home) * direction > 0))
        to = home;
    if (to == from)
        tutor_say(tutor, "That is the end of the slider. = lets you type any value from %s to %s.",
                  number_exact(param->valid.low).text, number_exact(param->valid.high).text);
    else
        tutor_set(tutor, index, to);
}

void tutor_keep(struct tutor *tutor)
{
    if (tutor->changed == NONE) {
        tutor_say(tutor, "Nothing to keep yet: change a value first. n goes to the next step.");
        return;
    }
    const struct param *param = param_of(tutor, tutor->changed);
    tutor_say(tutor, "Kept: %s = %s is the new baseline.", param->is.name,
              param_text(param, tutor->current.params[tutor->changed]).text);
    tutor->baseline = tutor->current;
    tutor->moved &= ~(UINT64_C(1) << tutor->changed);
    tutor->changed = NONE;
    note_settings(tutor);
    start_before(tutor);
}

static void forget_pushes(struct tutor *tutor)
{
    tutor->current = tutor->baseline = unpushed_baseline(tutor);
    tutor->moved = 0;
    tutor_rerun(tutor);
    tutor_say(tutor, "Your pushes and moves are forgotten.");
}

void tutor_undo(struct tutor *tutor)
{
    if (tutor->changed != NONE) {
        const struct param *param = param_of(tutor, tutor->changed);
        double home = tutor->baseline.params[tutor->changed];
        tutor_set(tutor, tutor->changed, home);
        tutor_say(tutor, "%s is back at %s.", param->is.name, param_text(param, home).text);
    } else if (tutor->baseline.push_count > 0 || tutor->moved) {
        forget_pushes(tutor);
    } else {
        tutor_say(tutor, "Nothing to put back. U starts the step afresh.");
    }
}

// A push rewrites the future: later ones are dropped, and the run goes on long enough to see it.
static bool add_push(struct setup *setup, struct timed_push push, double length,
                     struct error *error)
{
    while (setup->push_count > 0 && setup->pushes[setup->push_count - 1].time > push.time)
        setup->push_count--;
    if (!setup_push(setup, push, error))
        return false;
    if (!setup->scene->move)
        setup->duration = fmax(length, ceil(push.time + length / 2));
    return true;
}

static void note_moves(struct tutor *tutor, const struct setup *from)
{
    for (int i = 0; i < from->scene->param_count; i++)
        if (tutor->baseline.params[i] != from->params[i] && !(tutor->moved >> i & 1)) {
            tutor->moved |= UINT64_C(1) << i;
            tutor->unmoved[i] = from->params[i];
        }
}

// A push after the action has ended would do nothing, so it goes at the start.
double tutor_push_time(const struct tutor *tutor, double time)
{
    const struct frames *frames = &tutor->now.frames;
    bool over = tutor->now.done && time >= frames_last_time(frames);
    return over || frames->setup.scene->move ? 0 : ceil(time * 1000) / 1000;
}

static bool allows_hands(struct tutor *tutor)
{
    if (tutor->step->challenge)
        tutor_say(tutor, "Hands off in a challenge: the parameters have to do it.");
    return !tutor->step->challenge;
}

bool tutor_push(struct tutor *tutor, struct timed_push push)
{
    struct error error;
    struct setup unpushed = tutor->baseline;
    double length = tutor->step->setup.duration;
    if (!allows_hands(tutor))
        return false;
    if (!add_push(&tutor->baseline, push, length, &error) ||
        !add_push(&tutor->current, push, length, &error)) {
        tutor_say(tutor, "Not here: %s.", error.text);
        return false;
    }
    note_moves(tutor, &unpushed);
    buf_clear(&tutor->message);
    tutor_rerun(tutor);
    return true;
}

// Within the teaching range, or as far outside it as the step itself starts.
static void place(struct tutor *tutor, int param, double value)
{
    struct range range = param_of(tutor, param)->teaching;
    double own = tutor->step->setup.params[param];
    value = fmax(fmin(range.low, own), fmin(value, fmax(range.high, own)));
    tutor->baseline.params[param] = tutor->current.params[param] = value;
    if (tutor->changed == param)
        tutor->changed = NONE;
}

// Earlier pushes are dropped, since they would carry the target away from where it is put.
void tutor_place(struct tutor *tutor, int x_param, int y_param, vec2 point)
{
    if (!allows_hands(tutor))
        return;
    struct setup from = tutor->baseline, was = tutor->current;
    place(tutor, x_param, point.x);
    place(tutor, y_param, point.y);
    tutor->baseline.push_count = tutor->current.push_count = 0;
    tutor->baseline.duration = tutor->current.duration = tutor->step->setup.duration;
    note_moves(tutor, &from);
    if (!setup_equal(&was, &tutor->current) || !setup_equal(&from, &tutor->baseline))
        tutor_rerun(tutor);
    tutor_say(tutor, "Moved to (%s, %s) m. u puts it back.",
              param_text(param_of(tutor, x_param), tutor->current.params[x_param]).text,
              param_text(param_of(tutor, y_param), tutor->current.params[y_param]).text);
}
