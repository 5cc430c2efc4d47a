#include "sim/narration.h"
#include "scenes/arm/model.h"

static void tell(struct buf *out, const struct recording *run)
{
    buf_addf(out, "the tip goes to (%s, %s), %s m from the target",
             narration_number(narration_final(run, "tip_x")).text,
             narration_number(narration_final(run, "tip_y")).text,
             narration_number(narration_metric(run, "tip_error")).text);
    narration_add_settling(out, run);
    if (narration_metric(run, "crate_moved") > NARRATION_STILL)
        buf_addf(out, ". It pushes the crate %s m",
                 narration_number(narration_metric(run, "crate_moved")).text);
    narration_add_limit(out, run, "shoulder's motor");
    narration_add_jitter(out, run);
}

const struct scene_narration arm_narration = {.tell = tell};
