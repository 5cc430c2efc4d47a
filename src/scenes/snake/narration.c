#include "sim/narration.h"
#include "scenes/snake/model.h"

static void tell(struct buf *out, const struct recording *run)
{
    double speed = narration_metric(run, "speed"), turn = narration_metric(run, "turn_rate");
    bool steered = narration_param(run, "steer") != 0 || run->frames.setup.push_count > 0;
    if (narration_param(run, "navigate") > 0 && !isnan(narration_metric(run, "time_to_goal"))) {
        buf_addf(out, "the snake reaches the goal after %s s",
                 narration_number(narration_metric(run, "time_to_goal")).text);
    } else if (speed > NARRATION_STILL) {
        buf_addf(out, "the snake crawls %s first at %s m/s",
                 narration_metric(run, "forward_speed") < 0 ? "tail" : "head",
                 narration_number(speed).text);
        if (steered)
            buf_addf(out, ", turning %s at %s rad/s", turn > 0 ? "left" : "right",
                     narration_number(fabs(turn)).text);
    } else {
        buf_add(out, "the snake gets nowhere");
    }
}

const struct scene_narration snake_narration = {.tell = tell};
