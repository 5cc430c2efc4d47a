#include "sim/program.h"
#include "scenes/damper/model.h"

// Matter.js closes a pin along its direction at the end of a step, which drains the motion at a
// rate of about dt times the pin's pull over m d. That adds up for as long as the motion lasts.
// The bounds are measured: below them the angle stays within 5% of the tutor's.
static bool pin_loss_shows(const struct setup *setup, const struct outcome *outcome)
{
    const double *p = setup->params, gravity = p[DAMPER_GRAVITY];
    double inertia = program_figure(setup, outcome, KIND_CONSTANT, "inertia");
    double base = program_figure(setup, outcome, KIND_CONSTANT, "base_inertia");
    double frequency = program_figure(setup, outcome, KIND_CONSTANT, "natural_frequency");
    double height = 1 + sin(p[DAMPER_ANGLE0]) * copysign(1, gravity);
    bool free_base = p[DAMPER_BASE] > 0;
    double spin = fmax(fabs(p[DAMPER_SPIN0]), free_base ? fabs(p[DAMPER_BASE_SPIN0]) : 0);
    double top_spin_squared = spin * spin + 2 * frequency * frequency * height;

    // A free base that follows the bar does not damp it.
    double following = free_base ? p[DAMPER_DAMPING] / (base * frequency) : 0;
    double rate = p[AIR_DRAG] + fmax(0, p[DAMPER_DAMPING] / inertia / (1 + following * following));
    double loss = (top_spin_squared + fabs(gravity) / DAMPER_OFFSET) / p[STEP_RATE] *
                  fmin(1 / rate, setup->duration);
    bool can_whirl = top_spin_squared >= 4 * frequency * frequency;
    return loss > (can_whirl ? 0.12 : 0.3);
}

static const struct program_caution cautions[] = {
    {pin_loss_shows, "Matter.js's pins lose energy, so the bar will slow sooner than in the tutor. "
                     "More damping or a higher step_rate closes the gap."},
    {0},
};

const struct scene_program damper_program = {
    .model = "damper.js",
    .view = "damper-view.js",
    .controls =
        (const char *const[]){"damping", "gravity", "air_drag", "spin0", "base", "clamp", NULL},
    .cautions = cautions,
};
