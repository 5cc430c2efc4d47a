// Contacts are found before they close: a corner a gap away from a face may approach it at
// gap / dt and no faster. So nothing sinks in or passes through, however thin the wall.
#include "physics/contact.h"

static const double MARGIN = 0.02;      // m, beyond what the present speeds could close
static const double BOUNCE_SPEED = 0.5; // m/s; anything slower comes to rest
static const double PUSH_OUT = 2;       // m/s, for bodies that were placed overlapping

static vec2 speed_at(const struct body_state *state, vec2 arm)
{
    return vec2_add(state->velocity, vec2_scale(vec2_left(arm), state->spin));
}

// The distance from a body's surface to a point, negative inside, and the way out.
static double surface_distance(const struct body *body, vec2 point, vec2 *outward)
{
    vec2 axis = body->before.axis;
    vec2 local = vec2_turn(vec2_sub(point, body->before.position), (vec2){axis.x, -axis.y});
    vec2 beyond = {fabs(local.x) - body->def.size.x / 2, fabs(local.y) - body->def.size.y / 2};
    double distance = fmax(beyond.x, beyond.y);
    vec2 way = beyond.x > beyond.y ? (vec2){1, 0} : (vec2){0, 1};
    if (beyond.x > 0 && beyond.y > 0) {
        distance = vec2_length(beyond);
        way = vec2_scale(beyond, 1 / distance);
    }
    *outward = vec2_turn((vec2){copysign(way.x, local.x), copysign(way.y, local.y)}, axis);
    return distance - body->def.radius;
}

static double least_speed(const struct pair *pair, const struct contact *contact, double gap,
                          double step_rate)
{
    vec2 relative = vec2_sub(speed_at(&pair->b->before, contact->arm_b),
                             speed_at(&pair->a->before, contact->arm_a));
    double approach = -vec2_dot(relative, contact->normal);
    double restitution = fmax(pair->a->def.restitution, pair->b->def.restitution);
    if (restitution > 0 && approach > BOUNCE_SPEED && approach > gap * step_rate)
        return restitution * approach;
    return gap >= 0 ? -gap * step_rate : fmin(-0.2 * gap * step_rate, PUSH_OUT);
}

// A disc is one corner, its centre, with a radius.
static void find_corners(struct pair *pair, const struct body *owner, double reach,
                         double step_rate)
{
    const struct body *other = owner == pair->a ? pair->b : pair->a;
    for (int i = 0; i < (owner->def.radius > 0 ? 1 : 4); i++) {
        vec2 local = {owner->def.size.x * (i & 1 ? 0.5 : -0.5),
                      owner->def.size.y * (i & 2 ? 0.5 : -0.5)};
        vec2 corner = vec2_add(owner->before.position, vec2_turn(local, owner->before.axis));
        vec2 outward;
        double gap = surface_distance(other, corner, &outward) - owner->def.radius;
        if (gap > reach)
            continue;
        vec2 point = vec2_sub(corner, vec2_scale(outward, owner->def.radius));
        struct contact *contact = &pair->contacts[pair->count++];
        *contact = (struct contact){.normal = vec2_scale(outward, owner == pair->b ? 1 : -1),
                                    .arm_a = vec2_sub(point, pair->a->before.position),
                                    .arm_b = vec2_sub(point, pair->b->before.position)};
        contact->least_speed = least_speed(pair, contact, gap, step_rate);
    }
}

static double fastest_point(const struct body *body)
{
    return vec2_length(body->now.velocity) + fabs(body->now.spin) * vec2_length(body->def.size) / 2;
}

void contacts_find(struct pair *pair, double step_rate)
{
    double reach = MARGIN + (fastest_point(pair->a) + fastest_point(pair->b)) / step_rate;
    pair->count = 0;
    if (pair->a->def.radius > 0 || pair->b->def.radius == 0)
        find_corners(pair, pair->a, reach, step_rate);
    if (pair->a->def.radius == 0)
        find_corners(pair, pair->b, reach, step_rate);
}

// The change of speed along `direction` that a unit impulse makes, 1/kg.
static double softness(const struct body *body, vec2 arm, vec2 direction)
{
    double lever = vec2_cross(arm, direction);
    return body->inverse_mass + body->inverse_inertia * lever * lever;
}

struct speed_goal {
    vec2 direction;
    double speed;     // m/s, wanted along it
    double low, high; // N s, bounds on the step's whole impulse
};

static double push_toward(struct pair *pair, const struct contact *contact, struct speed_goal goal,
                          double *total, double step_rate)
{
    vec2 relative =
        vec2_sub(speed_at(&pair->b->now, contact->arm_b), speed_at(&pair->a->now, contact->arm_a));
    double soft = softness(pair->a, contact->arm_a, goal.direction) +
                  softness(pair->b, contact->arm_b, goal.direction);
    double wanted = *total + (goal.speed - vec2_dot(relative, goal.direction)) / soft;
    double impulse = fmax(goal.low, fmin(wanted, goal.high)) - *total;
    *total += impulse;
    vec2 shift = vec2_scale(goal.direction, impulse / step_rate);
    body_correct(pair->a, vec2_scale(shift, -1), vec2_cross(shift, contact->arm_a), step_rate);
    body_correct(pair->b, shift, vec2_cross(contact->arm_b, shift), step_rate);
    return fabs(impulse) * soft;
}

double contacts_resolve(struct pair *pair, double step_rate)
{
    double friction = sqrt(pair->a->def.friction * pair->b->def.friction), largest = 0;
    for (struct contact *c = pair->contacts; c < pair->contacts + pair->count; c++) {
        struct speed_goal apart = {c->normal, c->least_speed, 0, INFINITY};
        largest = fmax(largest, push_toward(pair, c, apart, &c->pressed, step_rate));
        struct speed_goal grip = {vec2_left(c->normal), 0, -friction * c->pressed,
                                  friction * c->pressed};
        largest = fmax(largest, push_toward(pair, c, grip, &c->rubbed, step_rate));
    }
    return largest;
}

double contacts_impulse(const struct pair *pair)
{
    double total = 0;
    for (int i = 0; i < pair->count; i++)
        total += pair->contacts[i].pressed;
    return total;
}

static double half_extent(const struct body *body, vec2 direction)
{
    return (body->def.size.x * fabs(vec2_dot(body->now.axis, direction)) +
            body->def.size.y * fabs(vec2_cross(body->now.axis, direction))) /
           2;
}

// Two boxes are apart if and only if they are so along a side of one of them.
double contacts_overlap(const struct pair *pair)
{
    const struct body *a = pair->a, *b = pair->b;
    vec2 between = vec2_sub(b->now.position, a->now.position);
    vec2 sides[] = {a->now.axis, vec2_left(a->now.axis), b->now.axis, vec2_left(b->now.axis)};
    double least = INFINITY;
    for (int i = 0; i < 4; i++)
        least = fmin(least, half_extent(a, sides[i]) + half_extent(b, sides[i]) -
                                fabs(vec2_dot(between, sides[i])));
    return least;
}
