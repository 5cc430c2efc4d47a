#include "sim/narration.h"

#include <assert.h>

static int index_of(const struct recording *run, enum quantity_kind kind, const char *name)
{
    struct error error;
    int index = scene_index(run->frames.setup.scene, kind, name, &error);
    assert(index >= 0);
    return index;
}

double narration_param(const struct recording *run, const char *name)
{
    return run->frames.setup.params[index_of(run, KIND_PARAM, name)];
}

double narration_metric(const struct recording *run, const char *name)
{
    return run->outcome.metrics[index_of(run, KIND_METRIC, name)];
}

double narration_final(const struct recording *run, const char *signal)
{
    return run->outcome.final[index_of(run, KIND_SIGNAL, signal)];
}

struct number_text narration_number(double value)
{
    return number_short(fabs(value) < NARRATION_STILL ? 0 : value);
}

void narration_add_settling(struct buf *out, const struct recording *run)
{
    if (isnan(narration_metric(run, "settling_time")))
        buf_addf(out, ", and has not settled after %s s", narration_number(run->outcome.time).text);
    else
        buf_addf(out, ", and settles after %s s",
                 narration_number(narration_metric(run, "settling_time")).text);
}

void narration_add_limit(struct buf *out, const struct recording *run, const char *motor)
{
    double time = narration_metric(run, "time_at_limit");
    if (time > 0)
        buf_addf(out, ". The %s is at its limit for %s s", motor, narration_number(time).text);
}

void narration_add_jitter(struct buf *out, const struct recording *run)
{
    double jitter = narration_metric(run, "jitter");
    if (narration_param(run, "noise") > 0 && jitter > 0)
        buf_addf(out, ". The torque jumps by about %s N m at each step",
                 number_rounded(jitter, 2).text);
}
