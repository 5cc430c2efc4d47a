#include "sim/program.h"
#include "scenes/snake/model.h"

static bool navigates_tail_first(const struct setup *setup, const struct outcome *outcome)
{
    const double *p = setup->params;
    return p[SNAKE_NAVIGATE] > 0 &&
           program_figure(setup, outcome, KIND_METRIC, "forward_speed") < 0;
}

static const struct program_caution cautions[] = {
    {navigates_tail_first,
     "With navigate=on and a phase that sends it tail first, small differences "
     "grow, so its path will not be the tutor's."},
    PROGRAM_SOFT_PINS,
    {0},
};

const struct scene_program snake_program = {
    .model = "snake.js",
    .view = "snake-view.js",
    .controls = (const char *const[]){"amplitude", "frequency", "phase", "steer", "kp", "kd",
                                      "lateral_drag", "links", "navigate", NULL},
    .cautions = cautions,
};
