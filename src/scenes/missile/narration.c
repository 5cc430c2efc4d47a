#include "sim/narration.h"
#include "scenes/missile/model.h"

static const double ON_TARGET = 0.005; // rad

// A period longer than the run is one overshoot, and no swinging.
static void tell_turn(struct buf *out, const struct recording *run)
{
    double period = narration_metric(run, "period"), turned = narration_metric(run, "turned");
    double off = narration_metric(run, "steady_error");
    bool swings = narration_metric(run, "overshoot") > 2 && period < run->outcome.time;
    bool settles = !isnan(narration_metric(run, "settling_time"));
    if (!settles && fabs(turned) < ON_TARGET && off < ON_TARGET) {
        buf_add(out, "the nose stays on its target");
        return;
    }
    if (swings)
        buf_addf(out, "the nose swings to and fro every %s s", narration_number(period).text);
    else
        buf_addf(out, "the nose turns %s rad", narration_number(turned).text);
    narration_add_settling(out, run);
    if (!settles && !swings && off > 0 && narration_param(run, "disturbance") != 0)
        buf_addf(out, ": it ends %s rad off its target",
                 narration_number(fabs(narration_final(run, "error"))).text);
}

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
        tell_turn(out, run);
    }
    narration_add_limit(out, run, "motor");
    narration_add_jitter(out, run);
}

const struct scene_narration missile_narration = {.tell = tell};
