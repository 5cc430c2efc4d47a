// The tip has to reach its target and stay there. How it does so is the learner's business.
#include "base/mem.h"
#include "classroom/challenge/challenge.h"
#include "classroom/checks/closed_loop.h"
#include "scenes/arm/model.h"

static struct answer call(any_law *law, const double *in)
{
    static struct controller_memory memory; // each run has a process of its own
    struct joints goal = {in[0], in[1]}, angle = {in[2], in[3]}, spin = {in[4], in[5]};
    struct joints torque = AS_LAW(arm_controller, law)(goal, angle, spin, in[6], &memory);
    return ANSWER(torque.shoulder, torque.elbow);
}

static struct joints relay(struct joints goal, struct joints angle, struct joints spin, double dt,
                           void *memory)
{
    (void)memory;
    struct answer answer = closed_loop_ask(&QUESTION(goal.shoulder, goal.elbow, angle.shoulder,
                                                     angle.elbow, spin.shoulder, spin.elbow, dt));
    return (struct joints){answer.out[0], answer.out[1]};
}

// clang-format off
static const struct challenge_case cases[] = {
    // target_x, target_y, payload, delay, seed
    {{0.3,   0.1,  0.05, 0.0125,    1}},
    {{0.35, -0.1,  0.1,  0.0125,    2}},
    {{0.35,  0.05, 0,    0.0125,    3}},
    {{0.2,   0.25, 0.1,  1.0 / 240, 4}},
    {{0.2,  -0.2,  0.02, 0,         5}},
    {{0.3,   0.2,  0.08, 2.0 / 240, 6}},
};

static const struct open_challenge challenge = {
    .scene = &scene_arm,
    .preset = "open",
    .duration = 5,
    .relay = (any_law *)relay,
    .varied = {{ARM_TARGET_X, {0.22, 0.32}, false},
               {ARM_TARGET_Y, {-0.15, 0.02}, false},
               {ARM_PAYLOAD, {0.02, 0.08}, true},
               {ARM_MOTOR + MOTOR_DELAY, {0.003, 0.01}, true},
               {ARM_MOTOR + MOTOR_SEED, {10, 1010}, true}},
    .varied_count = 5,
    .cases = cases,
    .case_count = COUNT(cases),
    .error = ARM_TIP_DISTANCE,
    .scale = 1000,
    .unit = "mm",
    .motors = {{"shoulder", ARM_SHOULDER_GOAL, ARM_SHOULDER_ANGLE, ARM_SHOULDER_TORQUE},
               {"elbow", ARM_ELBOW_GOAL, ARM_ELBOW_ANGLE, ARM_ELBOW_TORQUE}},
    .motor_count = 2,
    .torque_limit = ARM_MOTOR + MOTOR_TORQUE_LIMIT,
    .goals = {{[GOAL_TIME] = 2.5, [GOAL_ACCURACY] = 2, [GOAL_EFFORT] = 40}},
    .band = 10,
    .swing = 0.003,
};
// clang-format on

const struct exercise exercise_arm_controller = {
    .name = "arm_controller",
    .lesson = "motors",
    .given = "goal (#, #), angle (#, #), spin (#, #), dt #",
    .checks = CHALLENGE_CHECKS,
    .call = call,
    .check = challenge_check,
    .challenge = &challenge,
};
