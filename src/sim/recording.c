#include "sim/recording.h"

#include "base/clock.h"
#include "sim/sim.h"

#include <assert.h>
#include <string.h>

static void widen(struct range *range, double value)
{
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

// A swing is hidden if it goes well outside the frames either side of it.
static void end_interval(struct signal_record *record, double value)
{
    const unsigned LATEST = 0xffff;
    double swing = record->interval.high - record->interval.low - fabs(value - record->start);
    double range = record->whole.high - record->whole.low + 1e-6 * fabs(value);
    record->missed = (record->missed << 1 | (swing > 0.1 * range)) & LATEST;
    if (__builtin_popcount(record->missed) >= 8)
        record->hidden = fmax(record->hidden, swing);
    record->interval = (struct range){value, value};
    record->start = value;
}

static void note_signals(struct recording *recording, bool framed)
{
    double values[SCENE_MAX_VALUES];
    sim_read(recording->sim, values);
    for (int i = 0; i < recording->sim->setup.scene->signal_count; i++) {
        struct signal_record *record = &recording->signals[i];
        if (recording->sim->step == 0 || isnan(record->whole.low))
            record->whole = record->interval = (struct range){values[i], values[i]};
        widen(&record->whole, values[i]);
        widen(&record->interval, values[i]);
        if (framed)
            end_interval(record, values[i]);
    }
}

void recording_add_aliasing(struct buf *out, const struct recording *recording)
{
    const struct scene *scene = recording->frames.setup.scene;
    for (int i = 0; recording->done && scene->context && i < scene->signal_count; i++) {
        const struct signal_record *record = &recording->signals[i];
        if (record->hidden > 0.1 * (record->whole.high - record->whole.low)) {
            buf_addf(out,
                     "Only one step in %ld is shown, and %s swings faster than that, so its curve "
                     "misleads. The metrics use every step.",
                     recording->stride, scene->signals[i].name);
            return;
        }
    }
}

void recording_start(struct recording *recording, const struct setup *setup)
{
    struct sim *sim = sim_new(setup);
    // An odd stride still shows a motion that flips every step.
    long stride = (sim->steps / (RECORDING_MAX_FRAMES - RECORDING_FINE_START - 2) + 1) | 1;
    *recording = (struct recording){
        .outcome = outcome_pending(sim), .sim = sim, .stride = stride, .repeatable = true};
    long capacity = sim->steps / stride + 2 + RECORDING_FINE_START;
    frames_start(&recording->frames, sim, (int)capacity);
    note_signals(recording, true);
    frames_add(&recording->frames, sim);
}

static void end(struct recording *recording)
{
    if (frames_last_time(&recording->frames) < recording->sim->time)
        frames_add(&recording->frames, recording->sim);
    sim_work(recording->sim, INFINITY);
    recording->outcome = outcome_of(recording->sim);
    recording->done = true;
    sim_free(recording->sim);
    recording->sim = NULL;
}

void recording_advance(struct recording *recording, double seconds)
{
    struct sim *sim = recording->sim;
    double until = clock_now() + seconds;
    while (!recording->done) {
        // The frames end where the action does.
        if (!sim_step(sim) || sim->over) {
            end(recording);
            return;
        }
        bool framed = sim->step <= RECORDING_FINE_START || sim->step % recording->stride == 0;
        if (sim->setup.scene->context)
            note_signals(recording, framed);
        if (framed)
            frames_add(&recording->frames, sim);
        if (sim->step % SIM_STEPS_PER_GLANCE == 0 && clock_now() > until)
            return;
    }
}

void recording_finish(struct recording *recording)
{
    recording_advance(recording, INFINITY);
}

void recording_free(struct recording *recording)
{
    frames_free(&recording->frames);
    sim_free(recording->sim);
    sim_free(recording->rerun);
    memset(recording, 0, sizeof *recording);
}

// The margin is for rounding: step / rate * rate can fall just short of step.
static long step_at(const struct recording *recording, double time)
{
    return (long)floor(time * recording->frames.setup.params[STEP_RATE] + 1e-6);
}

static int frame_for(const struct recording *recording, long step)
{
    long fine = RECORDING_FINE_START, stride = recording->stride;
    return (int)(step <= fine ? step : fine + step / stride - fine / stride);
}

bool recording_lacks(const struct recording *recording, double time)
{
    if (!recording->repeatable || !recording->done || time >= frames_last_time(&recording->frames))
        return false;
    long step = step_at(recording, time);
    int frame = frame_for(recording, step);
    return step < step_at(recording, frames_last_time(&recording->frames)) &&
           step_at(recording, frames_time(&recording->frames, frame)) != step;
}

void recording_rerun(struct recording *recording, double time, double seconds)
{
    if (!recording_lacks(recording, time))
        return;
    long step = step_at(recording, time);
    if (!recording->rerun || recording->rerun->step > step) {
        sim_free(recording->rerun);
        recording->rerun = sim_new(&recording->frames.setup);
    }
    struct sim *sim = recording->rerun;
    double until = clock_now() + seconds;
    while (sim->step < step && sim_step(sim))
        if (sim->step % SIM_STEPS_PER_GLANCE == 0 && clock_now() > until)
            return;
    assert(sim->step == step); // a run is the same every time
    frames_replace(&recording->frames, frame_for(recording, step), sim);
}

double recording_neighbour(const struct recording *recording, double time, int direction)
{
    const struct frames *frames = &recording->frames;
    double last = frames_last_time(&recording->frames);
    if (!recording->repeatable) {
        int frame = frames_index_at(frames, time) + direction;
        return frame >= 0 && frame < frames->count ? frames_time(frames, frame) : time;
    }
    long step = step_at(recording, fmin(time, last)) + direction;
    double next = (double)step / frames->setup.params[STEP_RATE];
    return step >= 0 && next <= last ? next : time;
}
