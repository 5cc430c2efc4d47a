#include "sim/program.h"
#include "scenes/arm/model.h"

// An arm that comes to rest ends in the same place, whatever the pins took. One that is still
// swinging does not, if its damping ratio at full stretch is below this measured bound. At its
// natural frequency a delay takes kp times itself from kd, and an integral takes ki I / kp.
static bool pin_loss_shows(const struct setup *setup, const struct outcome *outcome)
{
    const double *p = setup->params, reach = p[ARM_L1] + p[ARM_L2];
    double mass = program_figure(setup, outcome, KIND_CONSTANT, "m1") +
                  program_figure(setup, outcome, KIND_CONSTANT, "m2");
    double inertia = (mass / 3 + p[ARM_PAYLOAD]) * reach * reach;
    double critical = 2 * sqrt(p[ARM_KP] * inertia), ki = p[ARM_MOTOR + MOTOR_KI];
    double damping = p[ARM_KD] - p[ARM_KP] * p[ARM_MOTOR + MOTOR_DELAY] -
                     (ki > 0 ? ki * inertia / p[ARM_KP] : 0);
    return p[ARM_DRIVE] != ARM_DRIVE_TELEPORT && damping < 0.2 * critical &&
           isnan(program_figure(setup, outcome, KIND_METRIC, "settling_time"));
}

// A motor at its limit does not damp at all.
static bool swings_at_limit(const struct setup *setup, const struct outcome *outcome)
{
    return program_figure(setup, outcome, KIND_METRIC, "time_at_limit") > outcome->time / 4 &&
           isnan(program_figure(setup, outcome, KIND_METRIC, "settling_time"));
}

static bool has_wall(const struct setup *setup, const struct outcome *outcome)
{
    (void)outcome;
    return setup->params[ARM_OBSTACLE] == ARM_WALL;
}

static bool has_crate(const struct setup *setup, const struct outcome *outcome)
{
    (void)outcome;
    return setup->params[ARM_OBSTACLE] == ARM_CRATE;
}

static const struct program_caution cautions[] = {
    {pin_loss_shows, "Matter.js's pins lose energy, so with so little kd the arm will swing less "
                     "than in the tutor."},
    {swings_at_limit, "The arm swings on at its torque_limit, where what Matter.js's pins take "
                      "from it will change its path."},
    {has_wall, "With obstacle=wall the arm is stopped, but slides further along it: Matter.js's "
               "friction does not grow with the push."},
    {has_crate, "With obstacle=crate, crate_mass counts for little: Matter.js parts overlapping "
                "bodies equally, whatever they weigh."},
    PROGRAM_SOFT_PINS,
    {0},
};

const struct scene_program arm_program = {
    .model = "arm.js",
    .view = "arm-view.js",
    .controls = (const char *const[]){"kp", "kd", "l1", "l2", "gravity_comp", "elbow", "obstacle",
                                      "drive", "ki", "torque_limit", "anti_windup", "delay",
                                      "noise", "filter", NULL},
    .cautions = cautions,
    .only_measures = "tolerance",
};
