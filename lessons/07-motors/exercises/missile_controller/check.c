// The nose has to turn to its goal and stay there. How it does so is the learner's business.
#include "base/mem.h"
#include "classroom/challenge/challenge.h"
#include "classroom/checks/closed_loop.h"
#include "scenes/missile/model.h"

static struct answer call(any_law *law, const double *in)
{
    static struct controller_memory memory; // each run has a process of its own
    return ANSWER(AS_LAW(missile_controller, law)(in[0], in[1], in[2], in[3], &memory));
}

static double relay(double goal, double angle, double spin, double dt, void *memory)
{
    (void)memory;
    return closed_loop_ask(&QUESTION(goal, angle, spin, dt)).out[0];
}

// clang-format off
static const struct challenge_case cases[] = {
    // target_x, target_y, inertia_scale, disturbance, delay, seed
    {{-1,  4, 1,    0.01,  0.025,  1}},
    {{ 4, -2, 1,   -0.02,  0.0375, 2}},
    {{-3, -3, 2,    0.02,  0.025,  3}},
    {{ 1,  4, 2,    0.015, 0.0375, 4}},
    {{-3,  3, 1,    0,     0.0375, 5}},
    {{ 4,  2, 1.5, -0.015, 0,      6}},
};

static const struct open_challenge challenge = {
    .scene = &scene_missile,
    .preset = "open",
    .duration = 5,
    .relay = (any_law *)relay,
    .varied = {{MISSILE_TARGET_X, {-2, 3}, false},
               {MISSILE_TARGET_Y, {-4, -2.5}, false},
               {INERTIA_SCALE, {1.2, 1.8}, true},
               {MISSILE_DISTURBANCE, {-0.015, 0.015}, true},
               {MISSILE_MOTOR + MOTOR_DELAY, {0.01, 0.03}, true},
               {MISSILE_MOTOR + MOTOR_SEED, {10, 1010}, true}},
    .varied_count = 6,
    .cases = cases,
    .case_count = COUNT(cases),
    .error = MISSILE_ERROR,
    .scale = 1,
    .unit = "rad",
    .motors = {{"nose", MISSILE_BEARING, MISSILE_HEADING, MISSILE_TORQUE}},
    .motor_count = 1,
    .torque_limit = MISSILE_MOTOR + MOTOR_TORQUE_LIMIT,
    .goals = {{[GOAL_TIME] = 2.5, [GOAL_ACCURACY] = 0.01, [GOAL_EFFORT] = 3}},
    .band = 0.05,
    .swing = 0.007,
};
// clang-format on

const struct exercise exercise_missile_controller = {
    .name = "missile_controller",
    .lesson = "motors",
    .given = "goal #, angle #, spin #, dt #",
    .checks = CHALLENGE_CHECKS,
    .call = call,
    .check = challenge_check,
    .challenge = &challenge,
};
