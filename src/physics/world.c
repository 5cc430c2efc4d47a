#include "physics/world.h"

#include "physics/swept.h"

enum { CONTACT_ROUNDS = 40, STEPS_A_FACTORISING = 3 };
static const double RESOLVED = 1e-6; // m/s

void world_start(struct world *world, const struct world_def *def)
{
    world->def = *def;
    world->body_count = world->pin_count = world->pair_count = 0;
    world->steps = 0;
    world->full = false;
    world->largest_turn = 0;
    body_start(&world->ground, &(struct body_def){.fixed = true});
}

static bool has_room(struct world *world, int count, int limit)
{
    world->full = world->full || count == limit;
    return !world->full;
}

struct body *world_add_body(struct world *world, const struct body_def *def)
{
    struct body *body = has_room(world, world->body_count, WORLD_MAX_BODIES)
                            ? &world->bodies[world->body_count++]
                            : &world->spare;
    body_start(body, def);
    for (struct body *other = world->bodies; !world->full && other < body; other++)
        if ((def->group == 0 || def->group != other->def.group) &&
            has_room(world, world->pair_count, WORLD_MAX_PAIRS))
            world->pairs[world->pair_count++] = (struct pair){.a = other, .b = body};
    return body;
}

void world_add_pin(struct world *world, struct body *a, struct body *b, vec2 point)
{
    if (has_room(world, world->pin_count, WORLD_MAX_BODIES))
        world->pins[world->pin_count++] = pin_between(a, b, point);
}

static void advance(const struct world_def *def, double *position, double *velocity,
                    double acceleration, double dt)
{
    struct motion next =
        def->integrate((struct motion){*position, *velocity}, acceleration, def->air_drag, dt);
    *position = next.position;
    *velocity = next.velocity;
}

static void move_freely(struct world *world)
{
    const struct world_def *def = &world->def;
    double dt = 1 / def->step_rate;
    for (struct body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        struct body_state *now = &body->now;
        body->before = *now;
        if (!body_is_fixed(body)) {
            vec2 acceleration = vec2_scale(body->force, body->inverse_mass);
            advance(def, &now->position.x, &now->velocity.x, acceleration.x, dt);
            advance(def, &now->position.y, &now->velocity.y, acceleration.y - def->gravity, dt);
            advance(def, &now->angle, &now->spin, body->torque * body->inverse_inertia, dt);
        }
    }
}

static void clear_forces(struct world *world)
{
    for (struct body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        body->force = (vec2){0, 0};
        body->torque = 0;
    }
}

static bool is_sensed(const struct pair *pair)
{
    return pair->a->def.sensor || pair->b->def.sensor;
}

static void find_contacts(struct world *world)
{
    for (struct pair *pair = world->pairs; pair < world->pairs + world->pair_count; pair++) {
        pair->count = 0;
        if (!is_sensed(pair) && !(body_is_fixed(pair->a) && body_is_fixed(pair->b)))
            contacts_find(pair, world->def.step_rate);
    }
}

// Contacts open the pins and pins disturb the contacts, so they take turns. Pins go last.
static bool constrain(struct world *world)
{
    double step_rate = world->def.step_rate;
    bool recent = world->steps++ % STEPS_A_FACTORISING != 0;
    bool closed = pins_close(world->pins, world->pin_count, step_rate, recent);
    find_contacts(world);
    for (int round = 0; closed && round < CONTACT_ROUNDS; round++) {
        double largest = 0;
        for (int i = 0; i < world->pair_count; i++)
            largest = fmax(largest, contacts_resolve(&world->pairs[i], step_rate));
        if (largest > 0)
            closed = pins_close_again(world->pins, world->pin_count, step_rate);
        if (largest < RESOLVED)
            break;
    }
    return closed;
}

// Past half a turn a step, a spin cannot be told from a slower one the other way.
static enum world_fault check_body(struct world *world, const struct body_state *state)
{
    const struct world_def *def = &world->def;
    double speed_squared = vec2_dot(state->velocity, state->velocity);
    if (!isfinite(speed_squared + state->spin + state->position.x + state->position.y +
                  state->angle))
        return FAULT_NOT_FINITE;
    if (speed_squared > def->max_speed * def->max_speed)
        return FAULT_TOO_FAST;
    if (fabs(state->spin) <= WORLD_COARSE_TURN * def->step_rate)
        return FAULT_NONE;
    world->largest_turn = fmax(world->largest_turn, fabs(state->spin) / def->step_rate);
    return fabs(state->spin) > M_PI * def->step_rate ? FAULT_SPIN : FAULT_NONE;
}

static enum world_fault check_bodies(struct world *world)
{
    for (struct body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        enum world_fault fault = check_body(world, &body->now);
        if (fault)
            return fault;
        if (body->now.angle != body->axis_angle)
            body_update_axis(body);
    }
    return FAULT_NONE;
}

static void take_back(struct world *world)
{
    for (struct body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        body->now = body->before;
        body->axis_angle = body->now.angle;
    }
}

static bool touched_this_step(const struct pair *pair, double *fraction)
{
    if (!is_sensed(pair))
        return contacts_impulse(pair) > 0;
    return swept_touch(vec2_sub(pair->b->before.position, pair->a->before.position),
                       vec2_sub(pair->b->now.position, pair->a->now.position),
                       pair->a->def.radius + pair->b->def.radius, fraction);
}

static void report_touches(struct world *world)
{
    for (struct pair *pair = world->pairs; pair < world->pairs + world->pair_count; pair++) {
        struct touch touch = {pair->a, pair->b, 1};
        bool was_touching = pair->touching;
        pair->touching = touched_this_step(pair, &touch.fraction);
        if (pair->touching && !was_touching && world->def.touched)
            world->def.touched(world->def.context, touch);
    }
}

enum world_fault world_step(struct world *world)
{
    if (world->full)
        return FAULT_FULL;
    move_freely(world);
    enum world_fault fault = constrain(world) ? check_bodies(world) : FAULT_PIN;
    if (fault) {
        take_back(world);
        return fault;
    }
    clear_forces(world);
    report_touches(world);
    return FAULT_NONE;
}
