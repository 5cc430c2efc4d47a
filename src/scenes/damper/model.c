#include "scenes/damper/model.h"

#include "scenes/damper/law_settings.h"
#include "scenes/damper/tables.h"
#include "sim/response.h"

#define BAR body_box(DAMPER_BAR_LENGTH, DAMPER_WIDTH, 3)
#define BASE body_box(DAMPER_BASE_LENGTH, DAMPER_WIDTH, 4)

static const double SHOVE = 3; // N m s

// The recipe's clamp divides by a step in milliseconds once too few. It also ignores the pin.
static const double RECIPE_CLAMP_SLIP = 1000.0 / 60;

struct damper {
    struct body *base, *bar;
    double spin, base_spin; // rad/s, as sensed
    double torque, shove;   // N m, on the bar in this step: the damper's, and the hand's
    double asked;           // N m, the damper's torque before any clamp
    struct response response;
    double first_energy, step_factor;
    double top_spin, top_stiffness; // rad/s, of the bar; N m/rad, of gravity as a spring
    double last_spin, last_pull;    // relative spin, and its acceleration by gravity and the hand
    double slowing, spinning;       // sums for the least-squares fit of the decay
};

static void derive(const struct setup *setup, double *c)
{
    const double *p = setup->params;
    c[DT] = 1 / p[STEP_RATE];
    c[MASS] = BAR.mass;
    c[OFFSET] = DAMPER_OFFSET;
    c[CENTRE_INERTIA] = sim_inertia(p, BAR);
    c[INERTIA] = c[CENTRE_INERTIA] + c[MASS] * DAMPER_OFFSET * DAMPER_OFFSET;
    c[BASE_INERTIA] = sim_inertia(p, BASE);
    c[REDUCED_INERTIA] =
        law_reduced_inertia(c[INERTIA], p[DAMPER_BASE] > 0 ? c[BASE_INERTIA] : (double)INFINITY);
    c[FREQUENCY] = sqrt(c[MASS] * fabs(p[DAMPER_GRAVITY]) * DAMPER_OFFSET / c[INERTIA]);
}

static void start(struct sim *sim)
{
    struct damper *damper = sim->state;
    const double *p = sim->params;
    struct body_def base = BASE, bar = BAR;
    base.group = bar.group = 1;
    base.fixed = p[DAMPER_BASE] == 0;
    bar.angle = p[DAMPER_ANGLE0];
    bar.position = vec2_polar(DAMPER_OFFSET, bar.angle);
    damper->base = sim_add_body(sim, base);
    damper->bar = sim_add_body(sim, bar);
    damper->bar->now.spin = p[DAMPER_SPIN0];
    damper->bar->now.velocity = vec2_scale(vec2_left(bar.position), p[DAMPER_SPIN0]);
    if (!base.fixed) {
        damper->base->now.spin = p[DAMPER_BASE_SPIN0];
        world_add_pin(&sim->world, &sim->world.ground, damper->base, (vec2){0, 0});
    }
    world_add_pin(&sim->world, damper->base, damper->bar, (vec2){0, 0});
    sim->world.def.gravity = p[DAMPER_GRAVITY];
    damper->step_factor = NAN;
}

static void push(struct sim *sim, enum push push)
{
    ((struct damper *)sim->state)->shove += (push == PUSH_LEFT ? -SHOVE : SHOVE) / sim->dt;
}

static void sense(struct sim *sim)
{
    struct damper *damper = sim->state;
    damper->spin = damper->bar->now.spin;
    damper->base_spin = damper->base->now.spin;
}

double damper_torque_limit(const double *p, const double *c, double relative_spin)
{
    bool recipe = p[DAMPER_CLAMP] == CLAMP_RECIPE;
    double inertia = recipe ? RECIPE_CLAMP_SLIP * c[CENTRE_INERTIA] : c[REDUCED_INERTIA];
    return inertia * fabs(relative_spin) / c[DT];
}

static void control(struct sim *sim)
{
    struct damper *damper = sim->state;
    const double *p = sim->params, *c = sim->constants;
    damper->torque = sim->laws->damper_torque(p[DAMPER_DAMPING], damper->spin, damper->base_spin);
    damper->asked = damper->torque;
    if (p[DAMPER_CLAMP] == CLAMP_OFF)
        return;
    double inertia = RECIPE_CLAMP_SLIP * c[CENTRE_INERTIA];
    if (p[DAMPER_CLAMP] == CLAMP_EXACT)
        inertia = sim->laws->reduced_inertia(c[INERTIA], 1 / damper->base->inverse_inertia);
    damper->torque =
        sim->laws->clamp_torque(damper->torque, inertia, damper->spin - damper->base_spin, sim->dt);
}

static void actuate(struct sim *sim)
{
    struct damper *damper = sim->state;
    damper->bar->torque = damper->shove + damper->torque;
    damper->base->torque = -damper->torque;
    damper->shove = 0;
}

static double energy(const struct sim *sim)
{
    const struct damper *damper = sim->state;
    const struct body_state *bar = &damper->bar->now, *base = &damper->base->now;
    const double *c = sim->constants, gravity = sim->params[DAMPER_GRAVITY];
    double twice_kinetic = c[MASS] * vec2_dot(bar->velocity, bar->velocity) +
                           c[CENTRE_INERTIA] * bar->spin * bar->spin +
                           c[BASE_INERTIA] * base->spin * base->spin;
    return twice_kinetic / 2 + c[MASS] * (gravity * bar->position.y + fabs(gravity) * c[OFFSET]);
}

// The bar's angular momentum about the pin.
static double bar_momentum(const struct sim *sim)
{
    const struct body_state *bar = &((const struct damper *)sim->state)->bar->now;
    return sim->constants[CENTRE_INERTIA] * bar->spin +
           sim->constants[MASS] * vec2_cross(bar->position, bar->velocity);
}

static double swing(const struct sim *sim)
{
    const struct damper *damper = sim->state;
    return law_wrap_angle(damper->bar->now.angle + copysign(M_PI / 2, sim->params[DAMPER_GRAVITY]));
}

// Whatever change of relative spin gravity and the hand do not explain is fitted to -spin dt / T.
static void watch(struct sim *sim)
{
    struct damper *damper = sim->state;
    const double *c = sim->constants, gravity = sim->params[DAMPER_GRAVITY];
    double spin = bar_momentum(sim) / c[INERTIA] - damper->base->now.spin;
    if (sim->step == 0) {
        damper->first_energy = energy(sim);
        damper->response.scale = gravity == 0 ? 0 : fabs(sim->params[DAMPER_SPIN0]) / c[FREQUENCY];
    }
    damper->top_spin = fmax(damper->top_spin, fabs(damper->bar->now.spin));
    damper->top_stiffness =
        fmax(damper->top_stiffness, -c[MASS] * gravity * damper->bar->now.position.y);
    // A spin that is smaller than what gravity adds in a step has no factor to speak of.
    if (sim->step == 1 && fabs(damper->last_spin) > fmax(fabs(damper->last_pull) * sim->dt, 1e-9))
        damper->step_factor = spin / damper->last_spin;
    damper->slowing += (damper->last_spin + damper->last_pull * sim->dt - spin) * damper->last_spin;
    damper->spinning += damper->last_spin * damper->last_spin * sim->dt;
    damper->last_spin = spin;
    damper->last_pull = -c[MASS] * gravity * damper->bar->now.position.x / c[INERTIA] +
                        (damper->bar->torque - damper->torque) / c[INERTIA];
    if (gravity != 0 && fabs(swing(sim) - damper->response.last) > M_PI) // over the top
        response_wrap(&damper->response, swing(sim));
    response_add(&damper->response, sim->time, gravity == 0 ? spin : swing(sim));
}

static void read(const struct sim *sim, double *out)
{
    const struct damper *damper = sim->state;
    out[DAMPER_ANGLE] = damper->bar->now.angle;
    out[DAMPER_SPIN] = damper->bar->now.spin;
    out[DAMPER_BASE_SPIN] = damper->base->now.spin;
    out[DAMPER_ENERGY] = energy(sim);
    out[DAMPER_RELATIVE_SPIN] = out[DAMPER_SPIN] - out[DAMPER_BASE_SPIN];
    out[DAMPER_TORQUE] = damper->torque;
    out[DAMPER_SWING] = swing(sim);
    out[DAMPER_MOMENTUM] = bar_momentum(sim) + sim->constants[BASE_INERTIA] * out[DAMPER_BASE_SPIN];
}

static double read_command(const struct sim *sim, int body)
{
    double asked = ((const struct damper *)sim->state)->asked;
    return body == DAMPER_BODY_BAR ? asked : -asked;
}

// With no gravity the relative spin decays at `rate`, and the spin that bar and base share decays
// only by air drag.
static void predict_coasting(const struct sim *sim, double rate, double *theory)
{
    const double *p = sim->params, *c = sim->constants;
    double base_spin = p[DAMPER_BASE] > 0 ? p[DAMPER_BASE_SPIN0] : 0;
    double own = c[REDUCED_INERTIA] / c[INERTIA] * (p[DAMPER_SPIN0] - base_spin);
    theory[FINAL_SPIN] =
        (p[DAMPER_SPIN0] - own) * exp(-p[AIR_DRAG] * sim->time) + own * exp(-rate * sim->time);
    theory[SETTLING_TIME] = own == 0 ? 0 : log(50) / rate;
    if (p[DAMPER_CLAMP] == CLAMP_OFF)
        theory[STEP_FACTOR] = 1 - rate * sim->dt;
}

static void put_response(struct response_figures figures, double *out)
{
    out[SETTLING_TIME] = figures.settling_time;
    out[OVERSHOOT] = figures.overshoot;
    out[PERIOD] = figures.period;
}

static double decay_rate(const struct sim *sim)
{
    return sim->params[DAMPER_DAMPING] / sim->constants[REDUCED_INERTIA] + sim->params[AIR_DRAG];
}

// A share of next to nothing, to which pushes then add, says nothing.
static bool first_energy_matters(const struct sim *sim)
{
    double first = ((const struct damper *)sim->state)->first_energy;
    return first > 1e-12 && (sim->pushes_done == 0 || energy(sim) < 10 * first);
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct damper *damper = sim->state;
    const double *p = sim->params, *c = sim->constants;
    double rate = decay_rate(sim);
    bool hangs = p[DAMPER_GRAVITY] != 0 && p[DAMPER_BASE] == 0;
    if (hangs)
        out[DAMPING_RATIO] = rate / (2 * c[FREQUENCY]);
    out[STEP_FACTOR] = damper->step_factor;
    if (!sim->fault) {
        put_response(response_measured(&damper->response), out);
        if (damper->slowing > 1e-6 * damper->spinning && damper->spinning > 1e-18)
            out[TIME_CONSTANT] = damper->spinning / damper->slowing;
        if (first_energy_matters(sim))
            out[ENERGY_LEFT] = 100 * energy(sim) / damper->first_energy;
        out[FINAL_SPIN] = damper->bar->now.spin;
        if (hangs && damper->response.crossings > 1)
            out[LAST_SWING] = damper->response.last_peak;
    }
    theory[TIME_CONSTANT] = 1 / rate;
    if (sim->setup.push_count > 0)
        return;
    if (p[DAMPER_GRAVITY] == 0)
        predict_coasting(sim, rate, theory);
    else if (hangs && p[DAMPER_SPIN0] == 0 && fabs(damper->response.first) < 0.8) // small swings
        put_response(response_theory(c[FREQUENCY], out[DAMPING_RATIO]), theory);
}

// c dt / I_r, or as much of it as the clamp lets through.
static double damper_gain(const double *p, const double *c)
{
    double gain = p[DAMPER_DAMPING] * c[DT] / c[REDUCED_INERTIA];
    if (p[DAMPER_CLAMP] == CLAMP_RECIPE)
        return fmin(gain, RECIPE_CLAMP_SLIP * c[CENTRE_INERTIA] / c[REDUCED_INERTIA]);
    return p[DAMPER_CLAMP] == CLAMP_EXACT ? fmin(gain, 1) : gain;
}

static double damper_load(const struct setup *setup, const double *c)
{
    return (damper_gain(setup->params, c) + setup->params[AIR_DRAG] * c[DT]) / 2;
}

// A motion that flips at every step grows unless I (4 - 2 k dt) - K dt^2 > 2 c dt, for an inertia I
// on a spring K, which here is gravity. A bar that turns by a in a step carries its centre along
// the chord, so the m d^2 in its inertia counts only sin(a) / a times.
static bool damper_passed(const struct sim *sim)
{
    const struct damper *damper = sim->state;
    const double *p = sim->params, *c = sim->constants, dt = sim->dt;
    double turn = fmin(damper->top_spin * dt, M_PI), left = 4 - 2 * p[AIR_DRAG] * dt;
    double chord = turn > 0 ? sin(turn) / turn : 1;
    double bar = (c[CENTRE_INERTIA] + c[MASS] * c[OFFSET] * c[OFFSET] * chord) * left -
                 damper->top_stiffness * dt * dt;
    double base = p[DAMPER_BASE] > 0 ? c[BASE_INERTIA] * left : (double)INFINITY;
    double damping = 2 * damper_gain(p, c) * c[REDUCED_INERTIA];
    return damper_load(&sim->setup, c) >= 1 ||
           (damper_load(&sim->setup, c) > 0.5 && damping >= law_reduced_inertia(bar, base));
}

static double swing_load(const struct setup *setup, const double *c)
{
    (void)setup;
    return c[FREQUENCY] * c[DT] / 2;
}

static const struct limit limits[] = {
    AIR_DRAG_LIMIT,
    {.inequality = "\\omega_n \\Delta t < 2",
     .load = swing_load,
     .about = "In one step gravity throws the bar further past hanging than it began."},
    {.inequality = "c \\Delta t / I_r + k \\Delta t < 2",
     .without_air = "c \\Delta t / I_r < 2",
     .load = damper_load,
     .passed = damper_passed,
     .about = "In one step the damper turns the spin round and leaves it faster.",
     .caveat = "it leaves out gravity and how far the bar turns in a step, which lower the limit"},
};

static double overshoot_unseen(const struct sim *sim)
{
    const struct damper *damper = sim->state;
    const double *p = sim->params, *c = sim->constants;
    // However damped, it can be carried past hanging if it closes faster than half the decay rate.
    double rate = decay_rate(sim), gap = swing(sim);
    bool thrown = -damper->bar->now.spin * gap > rate / 2 * gap * gap;
    bool swings = thrown || p[DAMPER_BASE] > 0 || rate < 1.5 * c[FREQUENCY];
    return warn_if(p[DAMPER_GRAVITY] != 0 && response_cut_short(&damper->response, swings),
                   sim->time);
}

static const struct warning_rule rules[] = {
    {WARNING_CUT_SHORT, overshoot_unseen, OVERSHOOT_UNSEEN},
};

const struct scene scene_damper = {
    .name = "damper",
    .about = "A bar on an axle, with a rotary damper between it and its base",
    .duration = 10,
    .speed = 1,
    .max_speed = 1000,
    SCENE_TABLES,
    .law_settings = law_settings,
    .hands = "shove the bar",
    .pushes = PUSHES_SIDEWAYS | 1 << PUSH_SHOVE,
    .state_size = sizeof(struct damper),
    .derive = derive,
    .start = start,
    .push = push,
    .sense = sense,
    .control = control,
    .actuate = actuate,
    .watch = watch,
    .read = read,
    .read_command = read_command,
    .measure = measure,
    .picture = SCENE_VIEW(damper_picture),
    .curves = SCENE_VIEW(damper_curves),
    .narration = SCENE_VIEW(damper_narration),
    .program = SCENE_VIEW(damper_program),
};
