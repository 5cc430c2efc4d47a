// The sensor and the motor, in the scenes, against closed forms.
#include "base/mem.h"
#include "scenes/arm/model.h"
#include "scenes/missile/model.h"
#include "sim/param.h"
#include "support/runs.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#include <stdlib.h>

#define NOSE "thrust=0 air_drag=0 "
#define AT_REST NOSE "kp=0 kd=0 "

static const double INERTIA = 0.0025, DT = 1.0 / 240;

struct samples {
    double *values;
    int count;
};

static struct samples samples_of(const char *scene, const char *settings, double time,
                                 const char *signal)
{
    struct setup setup = runs_setup(scene, settings, time);
    struct error error;
    int index = scene_index(setup.scene, KIND_SIGNAL, signal, &error);
    ck_assert_msg(index >= 0, "%s", error.text);
    struct samples samples = {0};
    struct sim *sim = sim_new(&setup);
    do {
        double signals[SCENE_MAX_VALUES];
        sim_read(sim, signals);
        *MEM_APPEND(samples.values, samples.count) = signals[index];
    } while (sim_step(sim));
    ck_assert(!sim->fault);
    sim_free(sim);
    return samples;
}

static double mean_product(struct samples a, struct samples b, int shift)
{
    double sum = 0;
    for (int i = shift; i < a.count; i++)
        sum += a.values[i] * b.values[i - shift];
    return sum / (a.count - shift);
}

START_TEST(at_its_limit_the_nose_accelerates_steadily)
{
    double sign = _i ? 1 : -1, acceleration = sign * 0.002 / INERTIA;
    struct run run =
        runs_do("missile",
                _i ? NOSE "kp=5 torque_limit=0.002 heading0=-3 step_rate=2000"
                   : NOSE "kp=5 torque_limit=0.002 heading0=2 step_rate=2000 ki=1 anti_windup=on",
                1.5);
    ck_assert_double_eq_tol(runs_value(run, "spin"), acceleration * 1.5, 1e-9);
    ck_assert_double_eq_tol(runs_value(run, "turned"), acceleration * 1.5 * 1.5 / 2, 1e-3);
    ck_assert_double_eq(runs_value(run, "torque"), sign * 0.002);
    ck_assert_double_gt(sign * runs_value(run, "asked_torque"), 1);
    ck_assert_double_eq_tol(runs_value(run, "time_at_limit"), 1.5, 1e-9);
    ck_assert_double_eq_tol(runs_value(run, "rms_torque"), 0.002, 1e-12);
    ck_assert_double_eq(runs_value(run, "peak_torque"), 0.002);
    ck_assert_double_eq_tol(runs_value(run, "integral"), 0, 1e-12);
}
END_TEST

// The elbow's torque is internal, so the shoulder's alone changes the angular momentum.
START_TEST(at_its_limit_the_shoulder_adds_angular_momentum_steadily)
{
    struct setup setup =
        runs_setup("arm", "gravity=0 torque_limit=2 payload=1.5 step_rate=2000", 0.5);
    struct sim *sim = sim_new(&setup);
    sim_work(sim, INFINITY);
    double momentum = 0;
    for (const struct body *body = sim->world.bodies;
         body < sim->world.bodies + sim->world.body_count; body++)
        momentum += body_inertia(&body->def) * body->now.spin +
                    body->def.mass * vec2_cross(body->now.position, body->now.velocity);
    ck_assert_double_eq_tol(momentum, -2 * 0.5, 1e-6);
    sim_free(sim);
}
END_TEST

START_TEST(the_limit_includes_gravity_compensation)
{
    struct run run = runs_do("arm", "gravity_comp=on torque_limit=40 kp=0 kd=0 shoulder0=0", 0);
    ck_assert_double_eq_tol(runs_value(run, "shoulder_asked_torque"), 6 * 9.81 * 1.5, 1e-9);
    ck_assert_double_eq(runs_value(run, "shoulder_torque"), 40);
    ck_assert_double_eq_tol(runs_value(run, "elbow_torque"), 3 * 9.81 * 0.75, 1e-9);
}
END_TEST

START_TEST(the_parts_add_up_to_what_is_asked)
{
    static const char *const guidance[] = {"ki=0.2 noise=0.01 delay=0.02 filter=0.01",
                                           "guidance=intercept noise=0.01",
                                           "guidance=intercept ki=0.2"};
    struct run run = runs_do("missile", guidance[_i], 0.3);
    ck_assert_double_eq_tol(runs_value(run, "p_torque") + runs_value(run, "i_torque") +
                                runs_value(run, "d_torque"),
                            runs_value(run, "asked_torque"), 1e-12);
    run = runs_do("arm", _i ? "gravity_comp=on ki=200 noise=0.001" : "gravity_comp=on drive=link",
                  0.3);
    ck_assert_double_eq_tol(runs_value(run, "elbow_p_torque") + runs_value(run, "elbow_i_torque") +
                                runs_value(run, "elbow_d_torque") +
                                runs_value(run, "elbow_feedforward"),
                            runs_value(run, "elbow_asked_torque"), 1e-9);
}
END_TEST

START_TEST(windup_overshoots_and_anti_windup_cures_it)
{
    struct run wound = runs_do("missile", NOSE "heading0=2 ki=0.3 torque_limit=0.02", 6);
    struct run cured =
        runs_do("missile", NOSE "heading0=2 ki=0.3 torque_limit=0.02 anti_windup=on", 6);
    ck_assert_double_gt(runs_value(wound, "overshoot"), 1.5 * runs_value(cured, "overshoot"));
    ck_assert_double_lt(runs_value(cured, "steady_error"), 1e-3);
}
END_TEST

static const struct {
    const char *settings;
    double l1, payload, kp;
} loaded[] = {
    {"gravity_comp=on payload=2", 1.5, 2, 300},
    {"gravity_comp=on payload=0.1 l1=0.25 l2=0.2 link_density=0.6 link_width=0.03 target_x=0.3 "
     "target_y=0.1 kp=2 kd=0.2 step_rate=960",
     0.25, 0.1, 2},
};

// Compensation holds the links, so each spring holds the payload's moment about its joint.
START_TEST(a_payload_sags_as_statics_says_until_an_integral_holds_it)
{
    struct run run = runs_do("arm", loaded[_i].settings, 20);
    double weight = loaded[_i].payload * 9.81, out = runs_value(run, "tip_x");
    double elbow = loaded[_i].l1 * cos(runs_value(run, "shoulder_angle"));
    ck_assert_double_eq_tol(runs_value(run, "sag"), weight * out / loaded[_i].kp, 1e-6);
    ck_assert_double_eq_tol(runs_value(run, "elbow_error"), weight * (out - elbow) / loaded[_i].kp,
                            1e-6);
    ck_assert_double_eq_tol(runs_theory(run, "sag"), runs_value(run, "sag"), 1e-6);
    ck_assert_double_eq_tol(runs_value(run, "shoulder_load"), runs_value(run, "shoulder_torque"),
                            1e-4);

    run.setup.params[ARM_MOTOR + MOTOR_KI] = loaded[_i].kp;
    run.outcome = outcome_run(&run.setup);
    ck_assert_double_lt(runs_value(run, "steady_error"), 1e-5);
    ck_assert_double_eq_tol(runs_value(run, "shoulder_i_torque"),
                            weight * runs_value(run, "goal_x"), 1e-4);
}
END_TEST

START_TEST(a_disturbance_leaves_its_torque_over_kp)
{
    ck_assert_double_eq_tol(runs_value(runs_do("missile", NOSE "disturbance=0.03", 8), "error"),
                            -0.03 / 0.15, 1e-9);
    ck_assert_double_eq_tol(
        runs_value(runs_do("missile", NOSE "disturbance=0.03 ki=0.3", 8), "i_torque"), -0.03, 1e-6);
}
END_TEST

START_TEST(a_delay_is_rounded_to_steps_and_starts_from_the_first_state)
{
    static const struct {
        const char *settings;
        int steps;
    } delays[] = {{AT_REST "disturbance=0.001 heading0=1 delay=0.049", 12},
                  {AT_REST "disturbance=0.001 heading0=1 delay=1 step_rate=10000", 10000}};
    for (int spin = 0; spin <= 1; spin++) {
        struct samples truth =
            samples_of("missile", delays[_i].settings, 2.5, spin ? "spin" : "heading");
        struct samples seen = samples_of("missile", delays[_i].settings, 2.5,
                                         spin ? "sensed_spin" : "sensed_heading");
        int wrong = 0;
        for (int i = 0; i < truth.count; i++)
            wrong +=
                seen.values[i] != truth.values[i < delays[_i].steps ? 0 : i - delays[_i].steps];
        ck_assert_int_eq(wrong, 0);
        free(truth.values);
        free(seen.values);
    }
}
END_TEST

START_TEST(the_history_holds_the_longest_valid_delay)
{
    const struct scene *scene = runs_setup(_i ? "arm" : "missile", "", 0).scene;
    double delay = scene->params[(_i ? ARM_MOTOR : MISSILE_MOTOR) + MOTOR_DELAY].valid.high;
    ck_assert_int_lt(lround(delay * scene->params[STEP_RATE].valid.high), SENSOR_HISTORY);
}
END_TEST

START_TEST(the_filter_follows_a_step_exponentially)
{
    struct low_pass_filter filter = {.time_constant = 0.1};
    for (int i = 1; i <= 3000; i++)
        ck_assert_double_eq_tol(law_low_pass(&filter, 1, 1e-4), 1 - exp(-i * 1e-4 / 0.1), 2e-4);
}
END_TEST

// Its response to a ramp a t is the integral of that: a (t - T (1 - exp(-t / T))).
START_TEST(the_filtered_spin_lags_a_ramp_by_the_time_constant)
{
    struct run run =
        runs_do("missile", AT_REST "disturbance=0.005 filter=0.2 step_rate=10000", 0.3);
    ck_assert_double_eq_tol(runs_value(run, "raw_spin"), 2 * 0.3, 1e-9);
    ck_assert_double_eq_tol(runs_value(run, "sensed_spin"), 2 * (0.3 - 0.2 * (1 - exp(-1.5))),
                            1e-4);
}
END_TEST

// With 24,001 samples, a deviation is known to 0.5% and a correlation to 0.006.
START_TEST(noise_is_normal_white_and_of_its_size)
{
    struct samples angle = samples_of("missile", AT_REST "noise=0.01", 100, "sensed_heading");
    struct samples spin = samples_of("missile", AT_REST "noise=0.01", 100, "sensed_spin");
    int within = 0, wrong = 0;
    for (int i = 1; i < angle.count; i++) {
        within += fabs(angle.values[i]) < 0.01;
        wrong += fabs(spin.values[i] - (angle.values[i] - angle.values[i - 1]) / DT) > 1e-12;
    }
    ck_assert_double_eq_tol(sqrt(mean_product(angle, angle, 0)), 0.01, 0.0002);
    ck_assert_double_eq_tol(mean_product(angle, angle, 1) / 1e-4, 0, 0.025);
    ck_assert_double_eq_tol((double)within / angle.count, erf(1 / sqrt(2)), 0.012);
    ck_assert_int_eq(wrong, 0);
    free(angle.values);
    free(spin.values);
}
END_TEST

#define STILL_ARM "gravity=0 kp=0 kd=0 shoulder0=0 noise=1 "

START_TEST(a_seed_repeats_and_other_seeds_and_joints_are_unrelated)
{
    struct samples runs[] = {samples_of("arm", STILL_ARM "seed=7", 40, "elbow_sensed_angle"),
                             samples_of("arm", STILL_ARM "seed=7", 40, "elbow_sensed_angle"),
                             samples_of("arm", STILL_ARM "seed=8", 40, "elbow_sensed_angle"),
                             samples_of("arm", STILL_ARM "seed=7", 40, "shoulder_sensed_angle"),
                             samples_of("arm", STILL_ARM "seed=8", 40, "shoulder_sensed_angle")};
    ck_assert_mem_eq(runs[0].values, runs[1].values, (size_t)runs[0].count * sizeof(double));
    for (int i = 1; i < COUNT(runs); i++) {
        ck_assert_double_eq_tol(mean_product(runs[0], runs[i], 0), i == 1, 0.05);
        free(runs[i].values);
    }
    free(runs[0].values);
}
END_TEST

// On a nose too heavy to move, D gives kd (n0 - n1) / dt, which changes by kd (n0 - 2 n1 + n2) /
// dt.
START_TEST(jitter_is_the_noise_that_d_amplifies)
{
    struct run run = runs_do("missile", NOSE "kp=0 noise=0.001 inertia_scale=1000", 100);
    ck_assert_double_eq_tol(runs_value(run, "jitter") / (0.03 * sqrt(6) * 0.001 / DT), 1, 0.03);
}
END_TEST

#define OPEN_STEP "echo q | $MECHTUTOR open motors %d --plain"

// The load over kp is 0.2 rad.
START_TEST(a_nose_at_rest_is_told_by_where_it_is)
{
    ck_assert_ptr_nonnull(strstr(shell_run(OPEN_STEP, 15).out, "ends 0.2 rad off its target"));
    ck_assert_ptr_nonnull(strstr(shell_run(OPEN_STEP, 10).out, "stays on its target"));
    ck_assert_ptr_null(strstr(shell_run(OPEN_STEP, 8).out, "swings to and fro"));
}
END_TEST

START_TEST(the_arrows_tune_a_small_arm_in_small_steps)
{
    const struct param *kp = &runs_setup("arm", "", 0).scene->params[ARM_KP];
    ck_assert_double_eq(param_nudge(kp, 2, 1), 3);
    ck_assert_double_eq(param_nudge(kp, 2, -1), 1.5);
    ck_assert_double_eq(param_nudge(kp, kp->teaching.low, -1), 0);
    // The desk's arm has a 22nd of the mass, and a 148th of the mass times the reach.
    struct setup desk = runs_setup("arm", "l1=0.25 l2=0.2 link_density=0.6", 0);
    struct param ki = setup_param(&desk, ARM_MOTOR + MOTOR_KI);
    struct param payload = setup_param(&desk, ARM_PAYLOAD);
    ck_assert_double_eq(param_nudge(&ki, 0, 1), 0.2);
    ck_assert_double_eq(param_nudge(&ki, 0.2, -1), 0);
    ck_assert_double_eq(param_nudge(&payload, 0, 1), 0.05);
    struct setup shortest = runs_setup("arm", "l1=0.5 l2=0.5", 0);
    ck_assert_double_eq(setup_param(&shortest, ARM_KP).teaching.low, kp->teaching.low);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, at_its_limit_the_nose_accelerates_steadily, 0, 2);
    tcase_add_test(cases, at_its_limit_the_shoulder_adds_angular_momentum_steadily);
    tcase_add_test(cases, the_limit_includes_gravity_compensation);
    tcase_add_loop_test(cases, the_parts_add_up_to_what_is_asked, 0, 3);
    tcase_add_test(cases, windup_overshoots_and_anti_windup_cures_it);
    tcase_add_loop_test(cases, a_payload_sags_as_statics_says_until_an_integral_holds_it, 0,
                        COUNT(loaded));
    tcase_add_test(cases, a_disturbance_leaves_its_torque_over_kp);
    tcase_add_loop_test(cases, a_delay_is_rounded_to_steps_and_starts_from_the_first_state, 0, 2);
    tcase_add_loop_test(cases, the_history_holds_the_longest_valid_delay, 0, 2);
    tcase_add_test(cases, the_filter_follows_a_step_exponentially);
    tcase_add_test(cases, the_filtered_spin_lags_a_ramp_by_the_time_constant);
    tcase_add_test(cases, noise_is_normal_white_and_of_its_size);
    tcase_add_test(cases, a_seed_repeats_and_other_seeds_and_joints_are_unrelated);
    tcase_add_test(cases, jitter_is_the_noise_that_d_amplifies);
    tcase_add_test(cases, a_nose_at_rest_is_told_by_where_it_is);
    tcase_add_test(cases, the_arrows_tune_a_small_arm_in_small_steps);
}
