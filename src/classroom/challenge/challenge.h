// An open challenge: an exercise in which any controller passes that meets three goals, in every
// one of a set of cases that it is not told apart.
#ifndef CLASSROOM_CHALLENGE_CHALLENGE_H
#define CLASSROOM_CHALLENGE_CHALLENGE_H

#include "classroom/challenge/figures.h"
#include "classroom/checks/exercise.h"
#include "sim/setup.h"

enum { CHALLENGE_MOTORS = 2 };

#define CHALLENGE_CHECKS CHECKS("time", "accuracy", "effort")

struct case_param {
    int param;
    struct range drawn; // for the case that is drawn at random
    bool hidden;        // from the controller, so a report names it
};

struct challenge_motor {
    const char *name;        // as in "the NAME swings"
    int goal, angle, torque; // signals: the true angle, and the torque really given
};

struct open_challenge {
    const struct scene *scene;
    const char *preset; // of the scene: what all the cases share
    double duration;    // s
    any_law *relay;     // as in struct closed_loop

    struct case_param varied[CASE_VALUES];
    int varied_count;
    const struct challenge_case *cases;
    int case_count;

    // The error is the size of this signal, times `scale`, in `unit`.
    int error;
    double scale;
    const char *unit;
    struct challenge_motor motors[CHALLENGE_MOTORS];
    int motor_count;
    int torque_limit; // the parameter

    // Time is the seconds until the error stays within `band`. Accuracy is the largest error in the
    // last second. Effort is every rise and fall of each motor's torque, added up, in N m.
    struct challenge_figures goals;
    double band;
    double swing; // rad: a motor that goes to and fro by less than this is holding still
};

struct setup challenge_setup(const struct open_challenge *challenge, struct challenge_case which);

// A figure over its goal, so above 1 is a miss. Never settling counts as the length of the run.
double challenge_ratio(const struct open_challenge *challenge, struct challenge_figures figures,
                       int goal);

void challenge_add_figure(struct buf *out, const struct open_challenge *challenge, int goal,
                          double figure); // with its unit
void challenge_add_case(struct buf *out, const struct open_challenge *challenge,
                        struct challenge_case which);

// The `check` of an exercise that has a challenge.
void challenge_check(struct learner *learner, struct seeds seeds, struct findings *findings);

#endif
