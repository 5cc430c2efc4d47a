#include "sim/run_view.h"

enum { FRAMING_SAMPLES = 100 }; // framing looks at about this many frames of a run

// In a blow-up the speed grows by a steady factor a frame, which no steady force keeps up.
#define RUNAWAY_GROWTH 1.05

static double speed_at(const struct frames *frames, int frame)
{
    return vec2_length(frames_kinetics(frames, frame, 0).velocity);
}

static int count_calm(const struct frames *frames)
{
    int count = frames->count;
    while (count > 1 && frames->bodies > 0 &&
           !(speed_at(frames, count - 1) <= RUNAWAY_GROWTH * speed_at(frames, count - 2)))
        count--;
    return count;
}

struct run_view run_view_at(const struct frames *frames, double time, bool ghost)
{
    int frame = frames_index_at(frames, time);
    return (struct run_view){.frames = frames,
                             .frame = frame,
                             .params = frames->setup.params,
                             .constants = frames->constants,
                             .signals = frames_signals(frames, frame),
                             .calm = count_calm(frames),
                             .ghost = ghost};
}

struct run_view run_view_at_frame(const struct run_view *run, int frame)
{
    struct run_view then = *run;
    then.frame = frame;
    then.signals = frames_signals(run->frames, frame);
    return then;
}

struct pose run_view_pose(const struct run_view *run, int body)
{
    return frames_pose(run->frames, run->frame, body);
}

struct kinetics run_view_kinetics(const struct run_view *run, int body)
{
    return frames_kinetics(run->frames, run->frame, body);
}

enum role run_view_role(const struct run_view *run, enum role role)
{
    return run->ghost ? ROLE_GHOST : role;
}

struct ink run_view_ink(const struct run_view *run, enum role role)
{
    return (struct ink){run->ghost ? STROKE_FAINT : STROKE_SOLID, run_view_role(run, role)};
}

int run_view_stride(const struct run_view *run)
{
    return run->calm / FRAMING_SAMPLES + 1;
}
