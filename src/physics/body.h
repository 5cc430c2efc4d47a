// A rigid body: a box or a disc.
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "physics/vec2.h"

#include <stdbool.h>

// What a body is. It does not change during a run.
struct body_def {
    vec2 size;            // m, of a box; zero for a disc
    double radius;        // m, of a disc
    double mass;          // kg
    double inertia_scale; // times the true inertia about the centre
    double friction;      // Coulomb's coefficient
    double restitution;   // 0 lands dead, 1 bounces fully
    int group;            // bodies that share a group other than 0 pass through each other
    bool sensor;          // a disc that reports touching another disc, but does not push it
    bool fixed;           // until body_release
    vec2 position;        // m, at the start
    double angle;         // rad, at the start
};

struct body_state {
    vec2 position; // m, of the centre
    vec2 velocity; // m/s
    double angle;  // rad, never wrapped
    double spin;   // rad/s
    vec2 axis;     // (cos, sin) of the angle
};

struct body {
    struct body_state now;
    struct body_state before; // at the start of the step
    vec2 force;               // N, cleared by each step
    double torque;            // N m, cleared by each step
    double inverse_mass;      // 1/kg; 0 while fixed
    double inverse_inertia;   // 1/(kg m^2); 0 while fixed
    double axis_angle;        // rad, the angle that now.axis stands for
    struct body_def def;
};

struct body_def body_box(double length, double width, double mass);
struct body_def body_disc(double radius, double mass);
double body_inertia(const struct body_def *def); // kg m^2, about the centre

void body_start(struct body *body, const struct body_def *def);
void body_place(struct body *body, vec2 position, double angle);
void body_release(struct body *body);
void body_hold(struct body *body); // stops it dead and fixes it

vec2 body_point(const struct body *body, vec2 local); // where a point of it is now
void body_push(struct body *body, vec2 force, vec2 point);

static inline bool body_is_fixed(const struct body *body)
{
    return body->inverse_mass == 0;
}

// Turns the axis by what the angle has gained. For a small turn, these terms of the Taylor series
// are its cosine and sine to the last bit of a double, at a fraction of the cost.
static inline void body_update_axis(struct body *body)
{
    double a = body->now.angle - body->axis_angle, aa = a * a;
    if (aa < 1e-5 * 1e-5) {
        body->now.axis = vec2_turn(body->now.axis, (vec2){1 - aa / 2, a});
    } else if (aa < 0.03 * 0.03) {
        vec2 turn = {1 - aa * (1.0 / 2 - aa * (1.0 / 24 - aa * (1.0 / 720))),
                     a - a * aa * (1.0 / 6 - aa * (1.0 / 120 - aa * (1.0 / 5040)))};
        body->now.axis = vec2_turn(body->now.axis, turn);
    } else {
        body->now.axis = vec2_polar(1, body->now.angle);
    }
    body->axis_angle = body->now.angle;
}

// A pin or a contact acts on a body that has already moved this step. An impulse J would have
// moved it J dt / m further, so `shift` = J dt, with its `moment` about the centre, corrects
// position and velocity together.
static inline void body_correct(struct body *body, vec2 shift, double moment, double step_rate)
{
    vec2 moved = vec2_scale(shift, body->inverse_mass);
    double turned = moment * body->inverse_inertia;
    body->now.position = vec2_add(body->now.position, moved);
    body->now.velocity = vec2_add(body->now.velocity, vec2_scale(moved, step_rate));
    body->now.angle += turned;
    body->now.spin += turned * step_rate;
    body_update_axis(body);
}

#endif
