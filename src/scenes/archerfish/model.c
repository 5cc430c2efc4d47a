#include "scenes/archerfish/model.h"

#include "physics/swept.h"
#include "scenes/archerfish/law_settings.h"
#include "scenes/archerfish/tables.h"

static const double HAND_STEP = 0.05; // m

// The recipe takes gravity in px/ms^2 for px/step^2, at 60 steps a second.
static const double RECIPE_GRAVITY_SLIP = (1000.0 / 60) * (1000.0 / 60);

// The light from the insect to the eye. Angles are from the vertical, with the sign of x.
struct ray {
    double in_air, in_water;
    vec2 image;
};

struct fish {
    struct body *drop, *insect;
    struct ray ray;
    vec2 perch, aim, launch;
    int stage;
    bool over; // the drop's path, where it comes closest, lies over the insect
    double miss, shortfall, hit_time, impact_speed, knock_speed;
};

static void derive(const struct setup *setup, double *c)
{
    const double *p = setup->params;
    c[DT] = 1 / p[STEP_RATE];
    c[STEPS] = p[FISH_FLIGHT_TIME] * p[STEP_RATE];
    c[WINDOW] = law_snell(M_PI / 2, p[FISH_N_WATER]);
}

// The flatter the ray, the more ground it covers in air and water together, so bisection finds
// the one that joins the insect to the eye.
static struct ray trace_ray(const struct sim *sim, vec2 perch)
{
    double depth = sim->params[FISH_EYE_DEPTH], low = -M_PI / 2, high = M_PI / 2;
    struct ray ray = {0};
    for (int i = 0; i < 60; i++) {
        ray.in_air = (low + high) / 2;
        ray.in_water = sim->laws->snell(ray.in_air, sim->params[FISH_N_WATER]);
        *(perch.y * tan(ray.in_air) + depth * tan(ray.in_water) < perch.x ? &low : &high) =
            ray.in_air;
    }
    vec2 seen = vec2_polar(hypot(perch.x, perch.y + depth), M_PI / 2 - ray.in_water);
    ray.image = (vec2){seen.x, seen.y - depth};
    return ray;
}

static vec2 sighted(const struct sim *sim, const struct fish *fish)
{
    const double *p = sim->params;
    vec2 perch = fish->perch;
    if (p[FISH_SIGHT] != SIGHT_RECIPE)
        return p[FISH_SIGHT] == SIGHT_NAIVE ? fish->ray.image : perch;
    // The recipe bends a line that was straight already, which moves the point toward the image.
    double bent = sim->laws->snell(atan2(perch.x, perch.y), p[FISH_N_WATER]);
    return (vec2){tan(bent) * (perch.y + p[FISH_EYE_DEPTH]), perch.y};
}

static vec2 launch(const struct sim *sim, vec2 aim)
{
    const double *p = sim->params;
    double time = p[FISH_FLIGHT_TIME], gravity = p[FISH_GRAVITY];
    if (p[FISH_AIM] == AIM_DRAG)
        return sim->laws->launch_drag(aim, time, gravity, p[AIR_DRAG], sim->dt);
    if (p[FISH_AIM] == AIM_RECIPE)
        gravity /= RECIPE_GRAVITY_SLIP;
    return sim->laws->launch_vacuum(aim, time, p[FISH_AIM] == AIM_STRAIGHT ? 0 : gravity);
}

// Half the usual limit: a drop that is stopped or turned back never leaves the water.
static double drag_load(const struct setup *setup, const double *c)
{
    return 2 * common_air_load(setup, c);
}

static void start(struct sim *sim)
{
    struct fish *fish = sim->state;
    const double *p = sim->params;
    fish->perch = (vec2){p[FISH_TARGET_X], p[FISH_TARGET_Y]};
    fish->ray = trace_ray(sim, fish->perch);
    fish->aim = sighted(sim, fish);
    fish->launch = vec2_scale(launch(sim, fish->aim), p[FISH_BOOST]);
    fish->miss = INFINITY;
    fish->shortfall = fish->hit_time = fish->impact_speed = fish->knock_speed = NAN;

    struct body_def drop = body_disc(p[FISH_DROP_RADIUS], 1e-6 * p[FISH_DROP_MASS]);
    struct body_def insect = body_disc(p[FISH_INSECT_RADIUS], 1e-6 * p[FISH_INSECT_MASS]);
    drop.sensor = insect.fixed = true;
    insect.position = fish->perch;
    fish->drop = sim_add_body(sim, drop);
    fish->insect = sim_add_body(sim, insect);
    sim->world.def.gravity = p[FISH_GRAVITY];
    // Drag that stops the drop in one step, or turns it back, leaves no launch that arrives.
    if (drag_load(&sim->setup, sim->constants) < 1 && isfinite(vec2_length(fish->launch)))
        fish->drop->now.velocity = fish->launch;
    else
        sim->fault = FAULT_NOT_FINITE;
}

// The velocity is set here and now. The recipe applies a force instead, which is cleared before the
// next step can use it.
static void touched(struct sim *sim, double fraction)
{
    struct fish *fish = sim->state;
    struct body *drop = fish->drop, *insect = fish->insect;
    if (fish->stage != FISH_FLYING)
        return;
    fish->stage = FISH_FALLING;
    body_release(insect);
    if (sim->params[FISH_KNOCK] == KNOCK_MOMENTUM)
        insect->now.velocity = sim->laws->impact(drop->def.mass, drop->now.velocity,
                                                 insect->def.mass, insect->now.velocity);
    fish->hit_time = sim->time + fraction * sim->dt;
    fish->impact_speed = vec2_length(drop->now.velocity);
    fish->knock_speed = vec2_length(insect->now.velocity);
}

static void move(struct setup *setup, enum push push)
{
    double *p = setup->params;
    vec2 step = vec2_scale(common_push_direction(push), HAND_STEP);
    for (int i = FISH_TARGET_X; i <= FISH_TARGET_Y; i++) {
        double moved = round((p[i] + (i == FISH_TARGET_X ? step.x : step.y)) * 1e9) / 1e9;
        if (moved >= params[i].valid.low && moved <= params[i].valid.high)
            p[i] = moved;
    }
}

// Stops a body where this step's path met the water. True if it did.
static bool splash(struct body *body)
{
    vec2 from = body->before.position, to = body->now.position;
    if (body_is_fixed(body) || to.y >= 0)
        return false;
    body->now.position = (vec2){from.x + (to.x - from.x) * from.y / (from.y - to.y), 0};
    body_hold(body);
    return true;
}

static void follow_flight(struct sim *sim)
{
    struct fish *fish = sim->state;
    const struct body *drop = fish->drop;
    double late = sim->time - sim->params[FISH_FLIGHT_TIME];
    if (late > -1e-9 && isnan(fish->shortfall) && !body_is_fixed(drop))
        fish->shortfall = fish->perch.y - (drop->now.position.y - late * drop->now.velocity.y);
    if (splash(fish->drop) && fish->stage == FISH_FLYING)
        fish->stage = FISH_MISSED;
    if (splash(fish->insect))
        fish->stage = FISH_CAUGHT;
    vec2 from = vec2_sub(drop->before.position, fish->perch);
    vec2 to = vec2_sub(drop->now.position, fish->perch);
    double closest = swept_closest(from, to);
    if (closest < fish->miss) {
        fish->miss = closest;
        fish->over = vec2_cross(to, from) * (to.x - from.x) > 0;
    }
    sim->over = body_is_fixed(drop) && body_is_fixed(fish->insect);
}

// The x signal is always followed by the y signal.
static void put_vector(double *out, vec2 vector)
{
    out[0] = vector.x;
    out[1] = vector.y;
}

static void read(const struct sim *sim, double *out)
{
    const struct fish *fish = sim->state;
    const double *p = sim->params;
    const struct body_state *insect = &fish->insect->now;
    const struct body_state *drop = isnan(fish->hit_time) ? &fish->drop->now : insect;
    put_vector(out + FISH_DROP_X, drop->position);
    put_vector(out + FISH_INSECT_X, insect->position);
    put_vector(out + FISH_DROP_VX, drop->velocity);
    put_vector(out + FISH_INSECT_VX, insect->velocity);
    out[FISH_MOMENTUM_X] =
        p[FISH_DROP_MASS] * drop->velocity.x + p[FISH_INSECT_MASS] * insect->velocity.x;
    out[FISH_STAGE] = fish->stage;
    put_vector(out + FISH_AIM_X, fish->aim);
    put_vector(out + FISH_IMAGE_X, fish->ray.image);
    out[FISH_ENTRY_X] = p[FISH_EYE_DEPTH] * tan(fish->ray.in_water);
}

// Drag only slows the drop, so along an axis on which it moves away from the insect, and gravity
// does not pull it back, the gap can only grow.
static bool may_come_nearer(const struct sim *sim)
{
    const struct fish *fish = sim->state;
    vec2 gap = vec2_sub(fish->drop->now.position, fish->perch), velocity = fish->drop->now.velocity;
    double gravity = sim->params[FISH_GRAVITY];
    vec2 least = {gap.x * velocity.x >= 0 ? gap.x : 0,
                  gap.y * velocity.y >= 0 && gap.y * gravity <= 0 ? gap.y : 0};
    bool receding = gravity == 0 && vec2_dot(gap, velocity) >= 0;
    return fish->stage == FISH_FLYING && !receding && vec2_length(least) < fish->miss;
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct fish *fish = sim->state;
    const double *p = sim->params;
    put_vector(out + LAUNCH_VX, fish->launch);
    out[LAUNCH_SPEED] = vec2_length(fish->launch);
    out[HIT] = !isnan(fish->hit_time);
    bool cut_short = fish->stage == FISH_FLYING && (sim->fault || may_come_nearer(sim));
    out[MISS] = cut_short ? (double)NAN : fish->miss;
    if (!cut_short && isnan(fish->hit_time))
        out[OVER] = fish->over;
    out[TIME_TO_HIT] = fish->hit_time;
    out[SHORTFALL] = fish->shortfall;
    out[TRUE_ELEVATION] = atan2(fish->perch.y + p[FISH_EYE_DEPTH], fish->perch.x);
    out[APPARENT_ELEVATION] = M_PI / 2 - fish->ray.in_water;
    out[AIR_ANGLE] = fish->ray.in_air;
    out[WATER_ANGLE] = fish->ray.in_water;
    out[IMAGE_OFFSET] = vec2_length(vec2_sub(fish->ray.image, fish->perch));
    out[IMPACT_SPEED] = fish->impact_speed;
    out[KNOCK_SPEED] = fish->knock_speed;
    if (fish->stage == FISH_CAUGHT)
        out[SPLASH_X] = fish->insect->now.position.x;

    // In n steps it falls g dt^2 n (n + 1) / 2, which is g T (T + dt) / 2.
    double time = p[FISH_FLIGHT_TIME], fall = p[FISH_GRAVITY] * time * (time + sim->dt) / 2;
    if (p[AIR_DRAG] == 0)
        theory[SHORTFALL] = fish->perch.y - (fish->launch.y * time - fall);
    theory[KNOCK_SPEED] =
        fish->impact_speed * p[FISH_DROP_MASS] / (p[FISH_DROP_MASS] + p[FISH_INSECT_MASS]);
}

static const struct limit limits[] = {
    {.inequality = "k \\Delta t < 1",
     .load = drag_load,
     .about = "One step of drag takes all the drop's speed."},
};

static double hit_at_once(const struct sim *sim)
{
    const double *p = sim->params;
    double distance = vec2_length(((const struct fish *)sim->state)->perch);
    return warn_if(distance <= p[FISH_DROP_RADIUS] + p[FISH_INSECT_RADIUS], 0);
}

static double drop_on_its_way(const struct sim *sim)
{
    return warn_if(may_come_nearer(sim), sim->time);
}

static const struct warning_rule rules[] = {
    {WARNING_VOID, hit_at_once, "The drop starts out touching the insect, so any shot hits."},
    {WARNING_CUT_SHORT, drop_on_its_way,
     "The run ends at {} s with the drop still on its way, so it may yet hit."},
};

const struct scene scene_archerfish = {
    .name = "archerfish",
    .about = "An archerfish shoots down an insect that it sees through the surface",
    .duration = 2,
    .speed = 0.25,
    .max_speed = 1e4,
    SCENE_TABLES,
    .law_settings = law_settings,
    .hands = "move the insect",
    .pushes = PUSHES_ANY_WAY,
    .state_size = sizeof(struct fish),
    .derive = derive,
    .start = start,
    .touched = touched,
    .after_step = follow_flight,
    .move = move,
    .read = read,
    .measure = measure,
    .picture = SCENE_VIEW(archerfish_picture),
    .curves = SCENE_VIEW(archerfish_curves),
    .narration = SCENE_VIEW(archerfish_narration),
    .program = SCENE_VIEW(archerfish_program),
};
