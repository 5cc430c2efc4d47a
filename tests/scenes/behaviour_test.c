// Closed forms, conservation laws, and the figures that Matter.js gave for the recipes.
#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/sim.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"

#define BAR 1.6525      // kg m^2, about the pin
#define BASE (4.04 / 3) // kg m^2
#define NO_VALUE INFINITY

static const struct {
    const char *scene, *settings;
    double time;
    const char *quantity;
    double expected, tolerance;
} facts[] = {
    {"damper", "damping=2 gravity=0 spin0=-3", 5, "time_constant", BAR / 2, 1e-4},
    {"damper", "damping=2", 5, "time_constant", BAR / 2, 1e-4},
    {"damper", "damping=1 base=free gravity=0 spin0=5", 5, "time_constant",
     1 / (1 / BAR + 1 / BASE), 1e-3},
    {"damper", "damping=0", 5, "time_constant", NO_VALUE, 0},
    {"damper", "damping=0", 5, "settling_time", NO_VALUE, 0},
    {"damper", "damping=0 angle0=-0.5", 20, "last_swing", M_PI / 2 - 0.5, 1e-3},
    {"damper", "damping=0 spin0=10", 5, "last_swing", NO_VALUE, 0},
    {"damper", "damping=0 spin0=10", 5, "period", NO_VALUE, 0},
    {"damper", "damping=40", 20, "last_swing", NO_VALUE, 0},
    {"damper", "damping=3 base=free gravity=0 spin0=5 step_rate=4800", 5, "momentum", 5 * BAR,
     1e-9},
    {"damper", "damping=3 base=free gravity=0 spin0=4 base_spin0=4", 5, "spin", 4, 1e-3},
    {"damper", "damping=148.725 gravity=0 spin0=1 step_rate=60", 1, "step_factor", -0.5, 1e-9},
    {"damper", "damping=1e6 clamp=exact base=free gravity=0 spin0=1", 1, "spin", BAR / (BAR + BASE),
     1e-5},
    {"damper", "angle0=-1.57 spin0=5", 10, "overshoot", NO_VALUE, 0},
    {"damper", "angle0=-90deg spin0=5", 10, "overshoot", NO_VALUE, 0},
    {"damper", "spin0=0.001", 1, "step_factor", NO_VALUE, 0},
    {"damper", "gravity=0 angle0=1.3 base=free inertia_scale=2.5", 10, "period", NO_VALUE, 0},
    {"damper", "gravity=0 angle0=1.3 base=free spin0=3 base_spin0=3", 1, "step_factor", NO_VALUE,
     0},
    {"missile", "target_y=0.001 target_speed=1 target_heading=-1.5", 8, "overshoot", NO_VALUE, 0},
    {"snake", "kp=0", 8, "lag", NO_VALUE, 0},
    {"archerfish", "boost=0.5 gravity=0", 0.4, "miss", NO_VALUE, 0},
    {"missile", "recipe", 20, "hit", 0, 0},
    {"missile", "recipe thrust=1 kd=0.03 lateral_drag=5 inertia_scale=1", 8, "time_to_hit", 2.3,
     0.05},
    {"missile", "thrust=0 heading0=3 target_x=-1 target_y=-1", 8, "turned", 1.25 * M_PI - 3, 1e-6},
    {"missile", "thrust=0 heading0=3 target_x=-1 target_y=-1 wrap=off", 8, "turned",
     -0.75 * M_PI - 3, 1e-6},
    {"missile", "thrust=900 target_x=50 target_y=0 hit_radius=0.001 step_rate=10 kp=0 kd=0", 2,
     "hit", 1, 0},
    {"missile", "hit_radius=0 target_y=0", 8, "hit", 0, 0},
    {"arm", "recipe kd=10", 30, "tip_error", 0.095, 0.001},
    {"arm", "shoulder0=0 elbow0=1.5707963268 l2=1 kp=0 gravity=0", 1, "tip_y", 1, 1e-9},
    {"arm", "recipe", 4, "settling_time", NO_VALUE, 0},
    {"arm", "target_x=0 target_y=0 gravity_comp=on", 10, "tip_error", 0, 1e-6},
    {"arm", "target_x=4 target_y=3 gravity_comp=on", 10, "tip_error", 5 - 2.997, 1e-6},
    {"arm", "target_x=4 target_y=3", 1, "reachable", 0, 0},
    {"arm", "obstacle=wall drive=teleport", 1, "tip_x", 2, 1e-9},
    {"arm", "gravity_comp=on shove=30", 12, "tip_error", 0, 1e-6},
    {"archerfish", "flight_time=3", 2, "miss", NO_VALUE, 0},
    {"archerfish", "recipe", 3, "miss", 2.89, 0.005},
    {"archerfish", "aim=vacuum step_rate=60 flight_time=0.5 gravity=10", 2, "shortfall",
     10 * 0.5 / 60 / 2, 1e-9},
    {"archerfish", "aim=vacuum boost=1.25", 2, "launch_vx", 1.25 * 0.6 / 0.3, 1e-12},
    {"archerfish", "knock=recipe", 2, "splash_x", 0.6, 1e-12},
    {"archerfish", "aim=straight target_x=3 target_y=0.1", 2, "time_to_hit", NO_VALUE, 0},
    {"archerfish", "target_x=0.6 flight_time=0.3", 2, "insect_y", 0, 0},
    {"archerfish", "target_x=0.6 flight_time=0.3", 0.5, "momentum_x", 30 * 2, 1e-9},
    {"archerfish", "target_x=1000 target_y=0.001 eye_depth=0.5", 0, "water_angle",
     48.6 / 180 * M_PI, 0.001},
    {"snake", "recipe lateral_drag=51", 20, "speed", 0.57, 0.01},
    {"snake", "lateral_drag=0 steer=0.2 links=37", 5, "x", 0, 1e-9},
};

START_TEST(known_figures_come_out)
{
    struct run run = runs_do(facts[_i].scene, facts[_i].settings, facts[_i].time);
    double got = runs_value(run, facts[_i].quantity);
    ck_assert(!run.outcome.diverged);
    ck_assert_msg(isinf(facts[_i].expected) ? isnan(got)
                                            : fabs(got - facts[_i].expected) <= facts[_i].tolerance,
                  "%s %s: %s is %.9g", facts[_i].scene, facts[_i].settings, facts[_i].quantity,
                  got);
}
END_TEST

static const char *const springs[][2] = {
    {"missile", "thrust=0 kd=0.002"},      {"missile", "thrust=0 kd=0.02"},
    {"missile", "thrust=0 kd=0.08"},       {"damper", "angle0=-1.55 damping=2"},
    {"damper", "angle0=-1.55 damping=20"},
};

START_TEST(a_fine_step_agrees_with_the_theory_of_a_damped_spring)
{
    struct run run = {.setup = runs_setup(springs[_i][0], springs[_i][1], 12)};
    run.setup.params[STEP_RATE] = 9600;
    run.outcome = outcome_run(&run.setup);
    ck_assert_double_eq_tol(runs_value(run, "overshoot"), runs_theory(run, "overshoot"), 0.05);
    ck_assert_double_eq_tol(runs_value(run, "settling_time"), runs_theory(run, "settling_time"),
                            0.005);
    ck_assert(isnan(runs_value(run, "period")) == isnan(runs_theory(run, "period")));
    ck_assert(!(fabs(runs_value(run, "period") - runs_theory(run, "period")) > 0.002));
}
END_TEST

// Each pair lies about 10% either side of a stability limit.
static const char *const edges[][3] = {
    {"damper", "gravity=0 spin0=1 damping=720", "gravity=0 spin0=1 damping=870"},
    {"damper", "gravity=0 spin0=5 step_rate=60 damping=180",
     "gravity=0 spin0=5 step_rate=60 damping=218"},
    {"damper", "gravity=0 spin0=6 step_rate=15 damping=45",
     "gravity=0 spin0=6 step_rate=15 damping=55"},
    {"damper", "gravity=0 spin0=1 step_rate=15 clamp=exact damping=1000 air_drag=13.5",
     "gravity=0 spin0=1 step_rate=15 clamp=exact damping=1000 air_drag=16.5"},
    {"archerfish", "step_rate=60 air_drag=54", "step_rate=60 air_drag=66"},
    {"missile", "thrust=0 kd=1.08", "thrust=0 kd=1.32"},
    {"missile", "thrust=0 target_y=0.01 kp=490", "thrust=0 target_y=0.01 kp=620"},
    {"missile", "lateral_drag=430", "lateral_drag=530"},
    {"arm", "target_x=0.1 target_y=3 kd=195", "target_x=0.1 target_y=3 kd=240"},
    {"snake", "amplitude=0.05 kd=0.75", "amplitude=0.05 kd=0.92"},
    {"snake", "lateral_drag=430", "lateral_drag=530"},
    {"snake", "recipe lateral_drag=51", "recipe"},
};

START_TEST(runs_diverge_where_the_limits_say)
{
    for (int past = 0; past <= 1; past++) {
        struct run run = runs_do(edges[_i][0], edges[_i][1 + past], 10);
        ck_assert_int_eq(run.outcome.diverged, past);
        ck_assert_int_eq(outcome_limit(&run.setup, &run.outcome) != NULL, past);
    }
}
END_TEST

START_TEST(the_arm_comes_to_rest_where_statics_says)
{
    struct run run = runs_do("arm", _i ? "target_x=-1 target_y=2 kp=200" : "", 20);
    ck_assert_double_gt(runs_value(run, "tip_error"), 0.05);
    ck_assert_double_eq_tol(runs_value(run, "tip_error"), runs_theory(run, "tip_error"), 1e-6);
}
END_TEST

START_TEST(the_snake_recipe_explodes_within_five_steps)
{
    ck_assert_double_lt(runs_do("snake", "recipe", 1).outcome.time, 5.0 / 60);
}
END_TEST

START_TEST(the_sign_of_the_phase_sets_the_direction)
{
    double ahead = runs_value(runs_do("snake", "phase=0.8", 12), "forward_speed");
    ck_assert_double_gt(ahead, 0.5);
    ck_assert_double_eq_tol(runs_value(runs_do("snake", "phase=-0.8", 12), "forward_speed"), -ahead,
                            0.01);
}
END_TEST

// What the snake's lesson says of its friction arrows, once it is under way.
START_TEST(friction_on_the_links_leans_forward_and_cancels_sideways)
{
    struct setup setup =
        runs_setup("snake", "links=7 lateral_drag=15 kp=40 amplitude=0.7 frequency=3", 6);
    struct sim *sim = sim_new(&setup);
    const struct body *links = sim->world.bodies;
    double leaning = 0, net_across = 0, all_across = 0;
    while (sim_step(sim)) {
        vec2 ahead = vec2_sub(links[6].now.position, links[0].now.position);
        double across = 0;
        for (int i = 0; i < 7 && sim->time > 2; i++) {
            vec2 normal = vec2_polar(1, links[i].now.angle + M_PI / 2);
            vec2 push = vec2_scale(normal, -vec2_dot(normal, links[i].now.velocity));
            leaning += vec2_dot(push, ahead) > 0 ? 1 : -1;
            across += vec2_cross(ahead, push);
            all_across += fabs(vec2_cross(ahead, push));
        }
        net_across += fabs(across);
    }
    ck_assert_double_gt(leaning, 0);
    ck_assert_double_lt(net_across, all_across / 4);
    sim_free(sim);
}
END_TEST

START_TEST(the_aim_with_drag_lands_at_any_step)
{
    uint64_t seed = (uint64_t)_i;
    struct run run = {.setup = runs_setup("archerfish", "aim=drag", 2)};
    struct error error;
    static const struct {
        const char *name;
        double low, high;
    } drawn[] = {{"step_rate", 10, 500},
                 {"air_drag", 0, 4},
                 {"target_x", -2, 2},
                 {"target_y", 0.1, 2},
                 {"flight_time", 0.15, 0.9}};
    for (int i = 0; i < COUNT(drawn); i++)
        run.setup.params[scene_index(run.setup.scene, KIND_PARAM, drawn[i].name, &error)] =
            random_between(&seed, drawn[i].low, drawn[i].high);
    run.outcome = outcome_run(&run.setup);
    ck_assert_double_lt(runs_value(run, "miss"), 1e-9);
    ck_assert(runs_value(run, "hit") == 1);
}
END_TEST

START_TEST(the_wall_stops_the_arm_with_its_pins_closed)
{
    struct setup setup =
        runs_setup("arm", _i ? "obstacle=wall step_rate=4800" : "obstacle=wall", 4);
    struct sim *sim = sim_new(&setup);
    const struct body *forearm = &sim->world.bodies[1];
    double furthest = 0, widest = 0;
    while (sim_step(sim))
        for (int i = 0; i < 2; i++) {
            furthest = fmax(furthest, body_point(forearm, (vec2){0.75, i ? 0.1 : -0.1}).x);
            widest = fmax(widest, runs_pin_gap(&sim->world.pins[i]));
        }
    ck_assert_int_eq(sim->fault, FAULT_NONE);
    ck_assert_double_eq_tol(furthest, 1.6, 0.001);
    ck_assert_double_lt(widest, 1e-8);
    sim_free(sim);
}
END_TEST

START_TEST(the_arm_pushes_the_crate_against_its_friction)
{
    struct run run = runs_do("arm",
                             "obstacle=crate gravity_comp=on target_x=1.2 target_y=0.3 "
                             "target_speed=0.2 crate_mass=5 kp=1000",
                             6);
    ck_assert_double_gt(runs_value(run, "crate_moved"), 0.3);
    ck_assert_double_eq_tol(runs_value(run, "contact_force"), 0.4 * 5 * 9.81, 4);
}
END_TEST

START_TEST(the_arm_shoves_the_crate_on_its_way_to_the_default_target)
{
    // The crate's face starts at 1.8 m, and the target is at 2 m.
    struct run run = runs_do("arm", "obstacle=crate gravity_comp=on", 6);
    ck_assert_double_gt(runs_value(run, "crate_moved"), 0.2);
    ck_assert_double_lt(runs_value(run, "tip_error"), 0.001);
}
END_TEST

START_TEST(a_run_is_the_same_to_the_bit_every_time)
{
    struct run first = runs_do(scene_list[_i]->name, "", 3),
               again = runs_do(scene_list[_i]->name, "", 3);
    ck_assert_mem_eq(first.outcome.final, again.outcome.final, sizeof first.outcome.final);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, known_figures_come_out, 0, COUNT(facts));
    tcase_add_loop_test(cases, a_fine_step_agrees_with_the_theory_of_a_damped_spring, 0,
                        COUNT(springs));
    tcase_add_loop_test(cases, runs_diverge_where_the_limits_say, 0, COUNT(edges));
    tcase_add_loop_test(cases, the_arm_comes_to_rest_where_statics_says, 0, 2);
    tcase_add_test(cases, the_snake_recipe_explodes_within_five_steps);
    tcase_add_test(cases, the_sign_of_the_phase_sets_the_direction);
    tcase_add_test(cases, friction_on_the_links_leans_forward_and_cancels_sideways);
    tcase_add_loop_test(cases, the_aim_with_drag_lands_at_any_step, 1, 31);
    tcase_add_loop_test(cases, the_wall_stops_the_arm_with_its_pins_closed, 0, 2);
    tcase_add_test(cases, the_arm_pushes_the_crate_against_its_friction);
    tcase_add_test(cases, the_arm_shoves_the_crate_on_its_way_to_the_default_target);
    tcase_add_loop_test(cases, a_run_is_the_same_to_the_bit_every_time, 0, runs_scene_count());
}
