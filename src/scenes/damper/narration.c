#include "sim/narration.h"
#include "scenes/damper/model.h"

static void tell(struct buf *out, const struct recording *run)
{
    double turned = narration_final(run, "angle") - narration_param(run, "angle0");
    bool whirls = fabs(turned) > 2 * M_PI && isnan(narration_metric(run, "last_swing"));
    if (narration_param(run, "gravity") == 0 || narration_param(run, "base") > 0 || whirls) {
        buf_addf(out, "the bar turns %s rad, and ends spinning at %s rad/s",
                 narration_number(turned).text,
                 narration_number(narration_final(run, "spin")).text);
        if (narration_param(run, "base") > 0)
            buf_addf(out, ", with the base at %s rad/s",
                     narration_number(narration_final(run, "base_spin")).text);
        return;
    }
    if (isnan(narration_metric(run, "last_swing")))
        buf_addf(out, "the bar ends %s rad from hanging",
                 narration_number(fabs(narration_final(run, "swing"))).text);
    else
        buf_addf(out, "the bar swings every %s s, the last time to %s rad",
                 narration_number(narration_metric(run, "period")).text,
                 narration_number(narration_metric(run, "last_swing")).text);
    narration_add_settling(out, run);
}

const struct scene_narration damper_narration = {.tell = tell};
