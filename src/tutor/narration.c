#include "tutor/narration.h"

#include "base/mem.h"
#include "base/number.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static const double STILL = 5e-4; // in any unit here, too little to see

static int index_of(const struct recording *run, enum quantity_kind kind, const char *name)
{
    struct error error;
    int index = scene_index(run->frames.setup.scene, kind, name, &error);
    assert(index >= 0);
    return index;
}

static double param(const struct recording *run, const char *name)
{
    return run->frames.setup.params[index_of(run, KIND_PARAM, name)];
}

static double metric(const struct recording *run, const char *name)
{
    return run->outcome.metrics[index_of(run, KIND_METRIC, name)];
}

static double last(const struct recording *run, const char *signal)
{
    return run->outcome.final[index_of(run, KIND_SIGNAL, signal)];
}

static struct number_text said(double value)
{
    return number_short(fabs(value) < STILL ? 0 : value);
}

static void add_settling(struct buf *out, const struct recording *run)
{
    if (isnan(metric(run, "settling_time")))
        buf_addf(out, ", and has not settled after %s s", said(run->outcome.time).text);
    else
        buf_addf(out, ", and settles after %s s", said(metric(run, "settling_time")).text);
}

static void tell_damper(struct buf *out, const struct recording *run)
{
    double turned = last(run, "angle") - param(run, "angle0");
    bool whirls = fabs(turned) > 2 * M_PI && isnan(metric(run, "last_swing"));
    if (param(run, "gravity") == 0 || param(run, "base") > 0 || whirls) {
        buf_addf(out, "the bar turns %s rad, and ends spinning at %s rad/s", said(turned).text,
                 said(last(run, "spin")).text);
        if (param(run, "base") > 0)
            buf_addf(out, ", with the base at %s rad/s", said(last(run, "base_spin")).text);
        return;
    }
    if (isnan(metric(run, "last_swing")))
        buf_addf(out, "the bar ends %s rad from hanging", said(fabs(last(run, "swing"))).text);
    else
        buf_addf(out, "the bar swings every %s s, the last time to %s rad",
                 said(metric(run, "period")).text, said(metric(run, "last_swing")).text);
    add_settling(out, run);
}

static void tell_missile(struct buf *out, const struct recording *run)
{
    if (metric(run, "hit") > 0) {
        buf_addf(out, "the missile hits after %s s", said(metric(run, "time_to_hit")).text);
    } else if (param(run, "thrust") != 0) {
        buf_addf(out, "the missile does not hit: it comes within %s m, and ends %s m away",
                 said(metric(run, "closest")).text, said(metric(run, "final_distance")).text);
    } else {
        if (metric(run, "overshoot") > 2 && metric(run, "period") > 0)
            buf_addf(out, "the nose swings to and fro every %s s",
                     said(metric(run, "period")).text);
        else
            buf_addf(out, "the nose turns %s rad", said(metric(run, "turned")).text);
        add_settling(out, run);
    }
}

static void tell_arm(struct buf *out, const struct recording *run)
{
    buf_addf(out, "the tip goes to (%s, %s), %s m from the target", said(last(run, "tip_x")).text,
             said(last(run, "tip_y")).text, said(metric(run, "tip_error")).text);
    add_settling(out, run);
    if (metric(run, "crate_moved") > STILL)
        buf_addf(out, ". It pushes the crate %s m", said(metric(run, "crate_moved")).text);
}

static void tell_archerfish(struct buf *out, const struct recording *run)
{
    if (metric(run, "hit") > 0)
        buf_addf(out, "the drop hits after %s s, and knocks the insect off at %s m/s",
                 said(metric(run, "time_to_hit")).text, said(metric(run, "knock_speed")).text);
    else if (isnan(metric(run, "miss")))
        buf_add(out, "the drop is still on its way when the run ends");
    else
        buf_addf(out, "the drop misses by %s m, passing %s the insect",
                 said(metric(run, "miss")).text, metric(run, "over") > 0 ? "over" : "under");
    if (!isnan(metric(run, "splash_x")))
        buf_addf(out, ". It lands %s m further on",
                 said(fabs(metric(run, "splash_x") - param(run, "target_x"))).text);
}

static void tell_snake(struct buf *out, const struct recording *run)
{
    double speed = metric(run, "speed"), turn = metric(run, "turn_rate");
    bool steered = param(run, "steer") != 0 || run->frames.setup.push_count > 0;
    if (param(run, "navigate") > 0 && !isnan(metric(run, "time_to_goal"))) {
        buf_addf(out, "the snake reaches the goal after %s s",
                 said(metric(run, "time_to_goal")).text);
    } else if (speed > STILL) {
        buf_addf(out, "the snake crawls %s first at %s m/s",
                 metric(run, "forward_speed") < 0 ? "tail" : "head", said(speed).text);
        if (steered)
            buf_addf(out, ", turning %s at %s rad/s", turn > 0 ? "left" : "right",
                     said(fabs(turn)).text);
    } else {
        buf_add(out, "the snake gets nowhere");
    }
}

// A scene with no row here is told only by its figures.
static const struct {
    const char *scene;
    void (*tell)(struct buf *out, const struct recording *run);
} tellers[] = {
    {"damper", tell_damper},         {"missile", tell_missile}, {"arm", tell_arm},
    {"archerfish", tell_archerfish}, {"snake", tell_snake},
};

static struct buf tell(const struct recording *run)
{
    struct buf words = {0};
    if (run->outcome.diverged) {
        buf_addf(&words, "it blows up after %s s", number_short(run->outcome.time).text);
        return words;
    }
    for (int i = 0; i < COUNT(tellers); i++)
        if (strcmp(tellers[i].scene, run->frames.setup.scene->name) == 0)
            tellers[i].tell(&words, run);
    return words;
}

void narration_add(struct buf *out, struct comparison runs)
{
    struct buf now = tell(runs.now), before = runs.before ? tell(runs.before) : (struct buf){0};
    if (before.length > 0 && strcmp(before.data, buf_text(&now)) != 0)
        buf_addf(out, "%c%s (the ghost): %s.\n", toupper(runs.before_name[0]), runs.before_name + 1,
                 before.data);
    if (now.length > 0)
        buf_addf(out, "Now: %s.\n", now.data);
    buf_free(&now);
    buf_free(&before);
}
