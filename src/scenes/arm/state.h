// What the arm scene keeps during a run.
#ifndef SCENES_ARM_STATE_H
#define SCENES_ARM_STATE_H

#include "scenes/arm/model.h"
#include "sim/response.h"
#include "sim/settling.h"
#include "sim/sim.h"

enum { DT, M1, M2, LEAST_INERTIA }; // the constants

struct arm {
    struct body *upper, *forearm, *crate;
    vec2 target_start;

    // In this step.
    vec2 target;
    struct joints angle, spin;  // as sensed
    struct joints goal;         // rad
    struct joints load;         // N m, that the controller thinks would hold the weight
    struct joints feedforward;  // N m, of that, which it asks for
    struct link_torques asked;  // of the motors
    struct link_torques torque; // from the motors

    double peak_torque, knocked, steady_error;
    struct range elbow_cosines; // so far
    double first_overlap;       // m, with the obstacle
    double inside_time;         // s, when it was first well inside the obstacle; or 0
    struct settling rest;
    struct response response; // of the shoulder
    struct motor shoulder, elbow;
    struct controller_memory memory;
};

// kg m^2, in the angles that the gains act on.
struct mass_matrix {
    double upper, forearm, shared;
};

struct mass_matrix arm_mass_matrix(const double *p, const double *c, double elbow_cosine);

// N m, that truly holds the arm and its payload still in a pose.
struct joints arm_true_load(const struct sim *sim, struct joints angle);

// Where the motors would hold it still. False if they cannot.
bool arm_rest_pose(const struct sim *sim, struct joints *rest);

static inline struct joints arm_angles(const struct arm *arm)
{
    return (struct joints){arm->upper->now.angle, arm->forearm->now.angle - arm->upper->now.angle};
}

static inline struct joints arm_spins(const struct arm *arm)
{
    return (struct joints){arm->upper->now.spin, arm->forearm->now.spin - arm->upper->now.spin};
}

static inline vec2 arm_tip(const struct arm *arm)
{
    return body_point(arm->forearm, (vec2){arm->forearm->def.size.x / 2, 0});
}

static inline double arm_relative_width(const struct sim *sim)
{
    return sim->params[ARM_LINK_WIDTH] / ARM_WIDTH;
}

// s; or NaN if it has not settled.
static inline double arm_settling_time(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return response_settled(
        (double)settling_samples(&arm->rest, sim->params[ARM_TOLERANCE]) * sim->dt, sim->time);
}

static inline bool arm_is_custom(const double *p)
{
    return p[ARM_CONTROLLER] == CONTROLLER_CUSTOM;
}

static inline long arm_shove_step(const struct sim *sim)
{
    return lround(ARM_SHOVE_TIME / sim->dt);
}

#endif
