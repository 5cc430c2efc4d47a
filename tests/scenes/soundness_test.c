// Random runs from the teaching ranges, judged without the formulas that give the warnings: by
// how the bodies really move, by a much finer step, and by a much longer run.
#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/param.h"
#include "sim/sim.h"
#include "sim/warnings.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"

#include <string.h>

enum { TRIALS = 150, FINER = 8 };

static double draw(uint64_t *seed, const struct param *param)
{
    struct range span = param_span(param);
    double value = param_is_logarithmic(param)
                       ? exp(random_between(seed, log(span.low), log(span.high)))
                       : random_between(seed, span.low, span.high);
    return param->whole || param->choices ? round(value) : value;
}

// Half of the parameters are drawn. Steps are coarse, where the trouble is.
static struct setup random_setup(uint64_t *seed, const struct scene *scene)
{
    struct setup setup = setup_default(scene);
    for (int i = 0; i < scene->param_count; i++)
        if (random_below(seed, 2))
            setup.params[i] = draw(seed, &scene->params[i]);
    setup.params[STEP_RATE] = 15 << random_below(seed, 5);
    setup.duration = fmin(scene->duration, 4);
    return setup;
}

static void require(bool holds, const char *fault, const struct setup *setup)
{
    if (holds)
        return;
    struct buf command = {0};
    setup_add_command(&command, setup);
    ck_abort_msg("%s: %s", fault, command.data);
}

struct observed {
    struct outcome outcome;
    struct warnings warnings;
    double top_energy; // J, kinetic
    double flipping; // rad/s or m/s: the largest change a step, in the last tenth of the run, of a
                     // motion that has turned round 20 times in a row and has not shrunk
};

struct flips {
    double change, first_size;
    int count;
};

static double note_change(struct flips *flips, double change)
{
    flips->count = change * flips->change < 0 ? flips->count + 1 : 0;
    flips->change = change;
    if (flips->count <= 10)
        flips->first_size = fabs(change);
    return flips->count >= 20 && fabs(change) > flips->first_size ? fabs(change) : 0;
}

static struct observed observe(const struct setup *setup)
{
    struct observed seen = {0};
    struct flips flips[WORLD_MAX_BODIES][2] = {0};
    struct sim *sim = sim_new(setup);
    while (sim_step(sim) && !sim->over) {
        double energy = 0;
        for (int i = 0; i < sim->world.body_count; i++) {
            const struct body *body = &sim->world.bodies[i];
            const struct body_state *now = &body->now;
            energy += (body->def.mass * vec2_dot(now->velocity, now->velocity) +
                       body_inertia(&body->def) * now->spin * now->spin) /
                      2;
            double spin = note_change(&flips[i][0], now->spin - body->before.spin);
            double slide =
                note_change(&flips[i][1],
                            vec2_cross(now->axis, vec2_sub(now->velocity, body->before.velocity)));
            if (10 * sim->step > 9 * sim->steps)
                seen.flipping = fmax(seen.flipping, fmax(spin, slide));
        }
        seen.top_energy = fmax(seen.top_energy, energy);
    }
    sim_work(sim, INFINITY);
    seen.outcome = outcome_of(sim);
    seen.warnings = warnings_of(setup, &seen.outcome);
    sim_free(sim);
    return seen;
}

START_TEST(a_run_with_no_warning_neither_flips_nor_makes_energy)
{
    uint64_t seed = 11;
    int sound = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct setup setup = random_setup(&seed, scene_list[_i]), fine = setup;
        struct observed seen = observe(&setup);
        if (seen.warnings.count > 0)
            continue;
        sound++;
        fine.params[STEP_RATE] *= FINER;
        struct observed truth = observe(&fine);
        require(!truth.warnings.unstable, "unstable at a finer step", &setup);
        require(seen.flipping < 0.1, "flips at every step", &setup);
        require(seen.top_energy < 4 * truth.top_energy + 1e-3, "makes energy", &setup);
    }
    ck_assert_int_gt(sound, TRIALS / 5);
}
END_TEST

// The motion is small, so that it stays in the pose that it starts in until it flips.
static const struct {
    const char *scene, *settings, *param;
} edges[] = {
    {"damper", "gravity=0 spin0=0.01", "damping"},
    {"damper", "gravity=0 spin0=0.01 base=free air_drag=5 step_rate=30", "damping"},
    {"damper", "gravity=200 angle0=-1.57 step_rate=15", "damping"},
    {"missile", "thrust=0 target_y=0.01", "kd"},
    {"missile", "thrust=0 target_y=0.01 step_rate=30", "kp"},
    {"missile", "target_y=0.1 hit_radius=0 thrust=0.01", "lateral_drag"},
    {"arm", "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow_set=0", "kd"},
    {"arm", "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow0=2 elbow_set=2", "kd"},
    {"arm",
     "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow_set=0 drive=link step_rate=30 "
     "kd=20",
     "kp"},
    {"missile", "thrust=0 target_y=0.01 filter=0.002", "kd"},
    {"arm", "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow_set=0 payload=2", "kd"},
    {"arm", "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow_set=0 filter=0.003", "kd"},
    {"arm",
     "gravity=0 aim=angles shoulder0=1 shoulder_set=1.001 elbow_set=0 l1=0.25 l2=0.2 "
     "link_density=0.6 link_width=0.03 payload=0.1 kp=2",
     "kd"},
    {"snake", "amplitude=0.001", "kd"},
    {"snake", "amplitude=0.001 links=3", "kd"},
    {"snake", "amplitude=0.001 links=5 lateral_drag=400", "kd"},
    {"snake", "amplitude=0.001 links=20 step_rate=120", "kp"},
    {"snake", "amplitude=0.001", "lateral_drag"},
};

static bool is_called_unstable(struct setup setup)
{
    setup.duration = 4 / setup.params[STEP_RATE];
    struct outcome outcome = outcome_run(&setup);
    return outcome_limit(&setup, &outcome) != NULL;
}

START_TEST(a_warning_begins_within_one_percent_of_where_flips_grow)
{
    struct setup setup = runs_setup(edges[_i].scene, edges[_i].settings, 0);
    struct error error;
    double *value = &setup.params[scene_index(setup.scene, KIND_PARAM, edges[_i].param, &error)];
    double low = 0.01, high = 1e5;
    for (int i = 0; i < 20; i++) {
        *value = sqrt(low * high);
        *(is_called_unstable(setup) ? &high : &low) = *value;
    }
    setup.duration = 3000 / setup.params[STEP_RATE];
    for (int past = 0; past <= 1; past++) {
        *value = low * (past ? 1.01 : 0.99);
        struct observed seen = observe(&setup);
        require((seen.outcome.diverged || seen.flipping > 1e-3) == past,
                past ? "stable past the limit" : "unstable inside it", &setup);
        ck_assert_int_eq(seen.warnings.unstable, past);
    }
}
END_TEST

static const char *const events[][2] = {
    {"archerfish", "hit"}, {"archerfish", "miss"}, {"damper", "overshoot"}};

START_TEST(with_no_warning_a_longer_run_finds_the_same)
{
    uint64_t seed = 12;
    int sound = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct run run = {.setup = random_setup(&seed, runs_setup(events[_i][0], "", 0).scene)},
                   longer = run;
        run.setup.duration *= random_between(&seed, 0, 0.5);
        longer.setup.duration = 30;
        run.outcome = outcome_run(&run.setup);
        longer.outcome = outcome_run(&longer.setup);
        double found = runs_value(run, events[_i][1]), truth = runs_value(longer, events[_i][1]);
        // After a hit the drop is gone; and an overshoot is read to 2%, as a settling time is.
        bool moot = _i == 1 && runs_value(run, "hit") > 0;
        if (warnings_of(&run.setup, &run.outcome).count > 0 || moot)
            continue;
        sound++;
        require(!(fabs(found - truth) > (_i == 2 ? 3 : 1e-9)), "a longer run differs", &run.setup);
    }
    ck_assert_int_gt(sound, 5);
}
END_TEST

// Tries points all over both links.
static bool arm_is_inside(const struct world *world, double margin)
{
    for (const struct body *link = world->bodies; link < world->bodies + 2; link++)
        for (const struct body *box = world->bodies + 2; box < world->bodies + world->body_count;
             box++)
            for (int along = -100; along <= 100; along++)
                for (int across = -5; across <= 5; across++) {
                    vec2 local = {link->def.size.x * along / 200, link->def.size.y * across / 10};
                    vec2 from = vec2_sub(body_point(link, local), box->now.position);
                    if (fabs(from.x) < box->def.size.x / 2 + margin &&
                        fabs(from.y) < box->def.size.y / 2 + margin)
                        return true;
                }
    return false;
}

START_TEST(the_arm_is_said_to_start_inside_only_when_it_does)
{
    uint64_t seed = 13;
    int inside = 0;
    for (int trial = 0; trial < 2 * TRIALS; trial++) {
        struct setup setup = random_setup(&seed, runs_setup("arm", "", 0).scene);
        struct error error;
        ck_assert(setup_set(&setup, trial % 2 ? "obstacle=wall" : "obstacle=crate", &error));
        struct sim *sim = sim_new(&setup);
        struct outcome outcome = outcome_of(sim);
        struct warnings warnings = warnings_of(&setup, &outcome);
        bool said = warnings.count > warnings.unstable &&
                    strstr(warnings.text[warnings.unstable], "starts inside");
        require(said == arm_is_inside(&sim->world, said ? 0.02 : -0.002), "misjudged", &setup);
        inside += said;
        sim_free(sim);
    }
    ck_assert_int_gt(inside, 20);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_run_with_no_warning_neither_flips_nor_makes_energy, 0,
                        runs_scene_count());
    tcase_add_loop_test(cases, a_warning_begins_within_one_percent_of_where_flips_grow, 0,
                        COUNT(edges));
    tcase_add_loop_test(cases, with_no_warning_a_longer_run_finds_the_same, 0, COUNT(events));
    tcase_add_test(cases, the_arm_is_said_to_start_inside_only_when_it_does);
}
