#include "physics/body.h"

struct body_def body_box(double length, double width, double mass)
{
    return (struct body_def){
        .size = {length, width}, .mass = mass, .inertia_scale = 1, .friction = 0.4};
}

struct body_def body_disc(double radius, double mass)
{
    return (struct body_def){.radius = radius, .mass = mass, .inertia_scale = 1, .friction = 0.4};
}

double body_inertia(const struct body_def *def)
{
    double per_kg = vec2_dot(def->size, def->size) / 12 + def->radius * def->radius / 2;
    return def->inertia_scale * def->mass * per_kg;
}

void body_start(struct body *body, const struct body_def *def)
{
    *body = (struct body){.def = *def};
    body_place(body, def->position, def->angle);
    body->before = body->now;
    if (!def->fixed)
        body_release(body);
}

void body_place(struct body *body, vec2 position, double angle)
{
    body->now.position = position;
    body->now.angle = body->axis_angle = angle;
    body->now.axis = vec2_polar(1, angle);
}

void body_release(struct body *body)
{
    body->inverse_mass = 1 / body->def.mass;
    body->inverse_inertia = 1 / body_inertia(&body->def);
}

void body_hold(struct body *body)
{
    body->inverse_mass = body->inverse_inertia = 0;
    body->now.velocity = (vec2){0, 0};
    body->now.spin = 0;
}

vec2 body_point(const struct body *body, vec2 local)
{
    return vec2_add(body->now.position, vec2_turn(local, body->now.axis));
}

void body_push(struct body *body, vec2 force, vec2 point)
{
    body->force = vec2_add(body->force, force);
    body->torque += vec2_cross(vec2_sub(point, body->now.position), force);
}
