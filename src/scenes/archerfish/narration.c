#include "sim/narration.h"
#include "scenes/archerfish/model.h"

static void tell(struct buf *out, const struct recording *run)
{
    if (narration_metric(run, "hit") > 0)
        buf_addf(out, "the drop hits after %s s, and knocks the insect off at %s m/s",
                 narration_number(narration_metric(run, "time_to_hit")).text,
                 narration_number(narration_metric(run, "knock_speed")).text);
    else if (isnan(narration_metric(run, "miss")))
        buf_add(out, "the drop is still on its way when the run ends");
    else
        buf_addf(out, "the drop misses by %s m, passing %s the insect",
                 narration_number(narration_metric(run, "miss")).text,
                 narration_metric(run, "over") > 0 ? "over" : "under");
    if (!isnan(narration_metric(run, "splash_x")))
        buf_addf(out, ". It lands %s m further on",
                 narration_number(
                     fabs(narration_metric(run, "splash_x") - narration_param(run, "target_x")))
                     .text);
}

const struct scene_narration archerfish_narration = {.tell = tell};
