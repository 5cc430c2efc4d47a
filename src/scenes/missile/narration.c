#include "sim/narration.h"
#include "scenes/missile/model.h"

static void tell(struct buf *out, const struct recording *run)
{
    if (narration_metric(run, "hit") > 0) {
        buf_addf(out, "the missile hits after %s s",
                 narration_number(narration_metric(run, "time_to_hit")).text);
    } else if (narration_param(run, "thrust") != 0) {
        buf_addf(out, "the missile does not hit: it comes within %s m, and ends %s m away",
                 narration_number(narration_metric(run, "closest")).text,
                 narration_number(narration_metric(run, "final_distance")).text);
    } else {
        if (narration_metric(run, "overshoot") > 2 && narration_metric(run, "period") > 0)
            buf_addf(out, "the nose swings to and fro every %s s",
                     narration_number(narration_metric(run, "period")).text);
        else
            buf_addf(out, "the nose turns %s rad",
                     narration_number(narration_metric(run, "turned")).text);
        narration_add_settling(out, run);
    }
    narration_add_limit(out, run, "motor");
    narration_add_jitter(out, run);
}

const struct scene_narration missile_narration = {.tell = tell};
