// One case of an open challenge, run with the learner's controller.
#ifndef CLASSROOM_CHALLENGE_CASE_RUN_H
#define CLASSROOM_CHALLENGE_CASE_RUN_H

#include "classroom/challenge/challenge.h"
#include "classroom/checks/closed_loop.h"

struct case_step {
    double error;                    // in the challenge's unit
    double behind[CHALLENGE_MOTORS]; // rad: goal less angle, not wrapped
    double torque[CHALLENGE_MOTORS]; // N m
};

struct case_run {
    struct challenge_case which;
    struct challenge_figures figures;
    bool not_finite; // an answer was, which ended the run
    bool diverged;

    double dt, torque_limit; // s, N m
    struct case_step *steps; // the caller frees them
    int count, last_second;  // and the first step of that
};

struct case_run case_run_make(const struct open_challenge *challenge, struct closed_loop *loop,
                              struct challenge_case which);

#endif
