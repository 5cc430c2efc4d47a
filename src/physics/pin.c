// SHAKE. The bodies have moved freely and the pins have opened. Find for each pin the impulse,
// acting where the pin was at the start of the step, that closes it exactly at the end. Acting
// along the old directions is what makes the step symplectic, so that energy does not drift.
//
// The gaps are not linear in the impulses, so this is Newton's method. An impulse at one pin moves
// only the gaps of that pin and its two neighbours, so each round solves a block-tridiagonal
// system, in time proportional to the length of the chain.
#include "physics/pin.h"

enum { MOST_ROUNDS = 30 };
static const double CLOSED = 1e-9;     // m, root mean square
static const double GOOD_GUESS = 1e-7; // m
static const double BAD_GUESS = 1e-2;  // m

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

static vec2 to_local(const struct body *body, vec2 arm)
{
    return vec2_turn(arm, (vec2){body->now.axis.x, -body->now.axis.y});
}

struct pin pin_between(struct body *a, struct body *b, vec2 point)
{
    struct pin pin = {.a = a, .b = b};
    pin.arm_a = vec2_sub(point, a->now.position);
    pin.arm_b = vec2_sub(point, b->now.position);
    pin.local_a = to_local(a, pin.arm_a);
    pin.local_b = to_local(b, pin.arm_b);
    return pin;
}

// Leaves in each pin's `change` the movement that would close it. Returns the sum of their squares.
static double measure(struct pin *pins, int count)
{
    double squares = 0;
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        pin->arm_a = vec2_turn(pin->local_a, pin->a->now.axis);
        pin->arm_b = vec2_turn(pin->local_b, pin->b->now.axis);
        pin->change = vec2_sub(vec2_add(pin->a->now.position, pin->arm_a),
                               vec2_add(pin->b->now.position, pin->arm_b));
        squares += vec2_dot(pin->change, pin->change);
    }
    return squares;
}

static bool are_closed(struct pin *pins, int count)
{
    return measure(pins, count) <= count * CLOSED * CLOSED;
}

// The Thomas algorithm, in two parts. This one depends only on how the chain lies.
static void factorise(struct pin *pins, int count)
{
    for (int i = 0; i < count; i++) {
        struct pin *pin = &pins[i];
        struct mat2 own = mat2_add(response(pin->a, pin->arm_a, pin->start_a),
                                   response(pin->b, pin->arm_b, pin->start_b), 1);
        if (i > 0 && pin[-1].b == pin->a) {
            pin->from_last = response(pin->a, pin->arm_a, pin[-1].start_b);
            own = mat2_add(own, mat2_multiply(pin->from_last, pin[-1].from_next), -1);
        }
        pin->inverse = mat2_invert(own);
        if (i + 1 < count && pin[1].a == pin->b)
            pin->from_next =
                mat2_multiply(pin->inverse, response(pin->b, pin->arm_b, pin[1].start_a));
    }
}

// Down the chain and back, turning each `change` from a movement into the shift that makes it.
static void solve(struct pin *pins, int count)
{
    vec2 shift = {0, 0};
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        shift = mat2_apply(pin->inverse, vec2_add(pin->change, mat2_apply(pin->from_last, shift)));
        pin->change = shift;
    }
    for (int i = count - 2; i >= 0; i--)
        pins[i].change = shift = vec2_add(pins[i].change, mat2_apply(pins[i].from_next, shift));
}

// Adds each pin's `change` to its shift. A link between two pins is moved once, by both.
static void apply(struct pin *pins, int count, double step_rate)
{
    vec2 carried = {0, 0};
    double moment = 0;
    for (int i = 0; i < count; i++) {
        struct pin *pin = &pins[i];
        vec2 change = pin->change;
        pin->shift = vec2_add(pin->shift, change);
        body_correct(pin->a, vec2_sub(carried, change), moment - vec2_cross(pin->start_a, change),
                     step_rate);
        carried = change;
        moment = vec2_cross(pin->start_b, change);
        if (i + 1 == count || pin[1].a != pin->b) {
            body_correct(pin->b, carried, moment, step_rate);
            carried = (vec2){0, 0};
            moment = 0;
        }
    }
}

static void correct(struct pin *pins, int count, double step_rate)
{
    factorise(pins, count);
    solve(pins, count);
    apply(pins, count, step_rate);
}

// Where the pin would be if the body's turn had carried it along a tangent.
static vec2 along_tangent(const struct body *body, vec2 start)
{
    vec2 swing = vec2_scale(vec2_left(start), body->now.angle - body->before.angle);
    return vec2_add(body->now.position, vec2_add(start, swing));
}

// A large torque can turn a link so far before the pins act that Newton's method would lose its
// way. On tangents the problem is linear, so one solve lands near the answer from anywhere.
static void close_on_tangents(struct pin *pins, int count, double step_rate)
{
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        pin->arm_a = pin->start_a;
        pin->arm_b = pin->start_b;
        pin->change =
            vec2_sub(along_tangent(pin->a, pin->start_a), along_tangent(pin->b, pin->start_b));
    }
    correct(pins, count, step_rate);
}

// Always corrects once: at a fine step, a gap too small to matter is still a large force.
static bool iterate(struct pin *pins, int count, double step_rate)
{
    for (int round = 0; round < MOST_ROUNDS; round++) {
        correct(pins, count, step_rate);
        if (are_closed(pins, count))
            return true;
    }
    return false;
}

// Continues the last three steps' impulses along a parabola.
static void guess(struct pin *pins, int count, double step_rate)
{
    for (struct pin *pin = pins; pin < pins + count; pin++) {
        pin->start_a = pin->arm_a;
        pin->start_b = pin->arm_b;
        pin->change =
            vec2_add(vec2_scale(vec2_sub(pin->shift, pin->earlier[0]), 3), pin->earlier[1]);
        pin->earlier[1] = pin->earlier[0];
        pin->earlier[0] = pin->shift;
        pin->shift = (vec2){0, 0};
    }
    apply(pins, count, step_rate);
}

// In smooth motion the guess is so good that one round closes the pins, even with the factors of
// a few steps ago. When forces jump, or flip every step, it is a bad one.
bool pins_close(struct pin *pins, int count, double step_rate, bool factors_are_recent)
{
    guess(pins, count, step_rate);
    double squares = measure(pins, count);
    if (!(squares < BAD_GUESS * BAD_GUESS)) {
        close_on_tangents(pins, count, step_rate);
        return pins_close_again(pins, count, step_rate);
    }
    if (factors_are_recent && squares < count * GOOD_GUESS * GOOD_GUESS) {
        solve(pins, count);
        apply(pins, count, step_rate);
        if (are_closed(pins, count))
            return true;
    }
    return iterate(pins, count, step_rate);
}

bool pins_close_again(struct pin *pins, int count, double step_rate)
{
    measure(pins, count);
    return iterate(pins, count, step_rate);
}
