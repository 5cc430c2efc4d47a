#include "tutor/moment.h"

#include <math.h>

double moment_telling(const struct frames *frames)
{
    return frames_time(frames, frames_index_at(frames, 0.4 * frames_last_time(frames)));
}

double moment_choose(struct tutor *tutor, double wanted)
{
    const struct frames *frames = &tutor_comparison(tutor).now->frames;
    double time = isnan(wanted) ? tutor->step->moment : wanted;
    if (isnan(time))
        return moment_telling(frames);
    recording_rerun(&tutor->now, time, INFINITY);
    recording_rerun(&tutor->before, time, INFINITY);
    return frames_time(frames, frames_index_at(frames, time));
}

struct picture moment_picture(const struct tutor *tutor, double time, bool unicode)
{
    return (struct picture){.now = &tutor->now.frames,
                            .before = tutor->before_name ? &tutor->before.frames : NULL,
                            .before_name = tutor->before_name,
                            .to_match = tutor->to_match,
                            .time = time,
                            .unicode = unicode,
                            .overlays = tutor_overlays(tutor)};
}
