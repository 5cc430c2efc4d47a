// SHAKE. The bodies have moved freely and the pins have opened. Find for each pin the impulse,
// acting where the pin was at the start of the step, that closes it exactly at the end. Acting
// along the old directions is what makes the step symplectic, so that energy does not drift.
//
// The gaps are not linear in the impulses, so this is Newton's method. An impulse at one pin moves
// only the gaps of that pin and its two neighbours, so each round solves a block-tridiagonal
// system, in time proportional to the length of the chain.
#include "physics/pin.h"

enum { MOST_ROUNDS = 30 };
static const double CLOSED = 1e-9; // m

static vec2 mat2_apply(struct mat2 m, vec2 v)
{
    return (vec2){vec2_dot(m.x, v), vec2_dot(m.y, v)};
}

static struct mat2 mat2_add(struct mat2 a, struct mat2 b, double factor)
{
    return (struct mat2){vec2_add(a.x, vec2_scale(b.x, factor)),
                         vec2_add(a.y, vec2_scale(b.y, factor))};
}

static struct mat2 mat2_multiply(struct mat2 a, struct mat2 b)
{
    return (struct mat2){vec2_add(vec2_scale(b.x, a.x.x), vec2_scale(b.y, a.x.y)),
                         vec2_add(vec2_scale(b.x, a.y.x), vec2_scale(b.y, a.y.y))};
}

static struct mat2 mat2_invert(struct mat2 m)
{
    double scale = 1 / vec2_cross(m.x, m.y);
    return (struct mat2){{m.y.y * scale, -m.x.y * scale}, {-m.y.x * scale, m.x.x * scale}};
}

// How a shift s, acting at `pushed`, moves the body's point at `watched`:
// s / m + left(watched) cross(pushed, s) / I.
static struct mat2 response(const struct body *body, vec2 watched, vec2 pushed)
{
    vec2 w = vec2_scale(vec2_left(watched), body->inverse_inertia), p = vec2_left(pushed);
    return (struct mat2){{body->inverse_mass + w.x * p.x, w.x * p.y},
                         {w.y * p.x, body->inverse_mass + w.y * p.y}};
}

vec2 pin_gap(const struct pin *pin)
{
    return vec2_sub(body_point(pin->b, pin->local_b), body_point(pin->a, pin->local_a));
}

// Leaves in each pin's `change` the movement that would close it.
static bool measure(struct pin *pins, int count)
{
    bool closed = true;
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        body_update_axis(pin->a);
        body_update_axis(pin->b);
        pin->arm_a = vec2_turn(pin->local_a, pin->a->now.axis);
        pin->arm_b = vec2_turn(pin->local_b, pin->b->now.axis);
        pin->change = vec2_sub(vec2_add(pin->a->now.position, pin->arm_a),
                               vec2_add(pin->b->now.position, pin->arm_b));
        closed &= vec2_dot(pin->change, pin->change) < CLOSED * CLOSED;
    }
    return closed;
}

// The Thomas algorithm's way down the chain. Afterwards each pin's extra shift is its `change`
// plus `next` times the extra shift of the pin after it.
static void eliminate(struct pin *pins, int count)
{
    for (int i = 0; i < count; i++) {
        struct pin *pin = &pins[i];
        struct mat2 own = mat2_add(response(pin->a, pin->arm_a, pin->start_a),
                                   response(pin->b, pin->arm_b, pin->start_b), 1);
        if (i > 0 && pin[-1].b == pin->a) {
            struct mat2 from_last = response(pin->a, pin->arm_a, pin[-1].start_b);
            own = mat2_add(own, mat2_multiply(from_last, pin[-1].next), -1);
            pin->change = vec2_add(pin->change, mat2_apply(from_last, pin[-1].change));
        }
        struct mat2 inverse = mat2_invert(own);
        pin->change = mat2_apply(inverse, pin->change);
        if (i + 1 < count && pin[1].a == pin->b)
            pin->next = mat2_multiply(inverse, response(pin->b, pin->arm_b, pin[1].start_a));
    }
}

static inline void apply(const struct pin *pin, vec2 shift, double step_rate)
{
    body_correct(pin->a, vec2_scale(shift, -1), pin->start_a, step_rate);
    body_correct(pin->b, shift, pin->start_b, step_rate);
}

static void substitute(struct pin *pins, int count, double step_rate)
{
    vec2 extra = {0, 0};
    for (int i = count - 1; i >= 0; i--) {
        extra = vec2_add(pins[i].change, mat2_apply(pins[i].next, extra));
        pins[i].shift = vec2_add(pins[i].shift, extra);
        apply(&pins[i], extra, step_rate);
    }
}

// The last step's impulses are so good a first guess that one round is usually enough.
void pins_begin(struct pin *pins, int count, double step_rate)
{
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        pin->start_a = vec2_turn(pin->local_a, pin->a->before.axis);
        pin->start_b = vec2_turn(pin->local_b, pin->b->before.axis);
        apply(pin, pin->shift, step_rate);
    }
}

bool pins_close(struct pin *pins, int count, double step_rate)
{
    // Always correct once: at a fine step, a gap too small to matter is still a large force.
    measure(pins, count);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        eliminate(pins, count);
        substitute(pins, count, step_rate);
        if (measure(pins, count))
            return true;
    }
    return false;
}
