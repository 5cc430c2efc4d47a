// What the parts of the archerfish's picture share.
#ifndef SCENES_ARCHERFISH_VIEW_H
#define SCENES_ARCHERFISH_VIEW_H

#include "scenes/archerfish/model.h"
#include "sim/diagram.h"

// picture.c has their names.
enum {
    SHOW_VELOCITY,
    SHOW_OFFSET,
    SHOW_AIM,
    SHOW_RAY,
    SHOW_IMAGE,
    SHOW_WINDOW,
    SHOW_PULSE,
    SHOW_MOMENTUM,
    SHOW_LABELS,
    SHOW_RISE,
    SHOW_FALL,
    SHOW_CORRECTION,
    SHOW_SHORTFALL,
};

// The x signal is always followed by the y signal.
static inline vec2 fish_pair(const double *signals, int x)
{
    return (vec2){signals[x], signals[x + 1]};
}

static inline vec2 fish_drop_at(const struct frames *frames, int frame)
{
    return fish_pair(frames_signals(frames, frame), FISH_DROP_X);
}

static inline vec2 fish_launch(const struct run_view *run)
{
    return fish_pair(frames_signals(run->frames, 0), FISH_DROP_VX);
}

static inline vec2 fish_perch(const struct run_view *run)
{
    return (vec2){run->params[FISH_TARGET_X], run->params[FISH_TARGET_Y]};
}

static inline vec2 fish_eye(const struct run_view *run)
{
    return (vec2){0, -run->params[FISH_EYE_DEPTH]};
}

// guides.c: construction lines, which lie under the paths, and marks, which lie over them.
void fish_cover_guides(const struct diagram *diagram, struct box *box);
void fish_draw_guides(struct diagram *diagram);
void fish_draw_marks(struct diagram *diagram);

// result.c: how each shot ends, in the water if the panel has this many rows, or else in the sky.
enum { RESULTS_BELOW = 13 };
void fish_draw_results(struct diagram *diagram);

#endif
