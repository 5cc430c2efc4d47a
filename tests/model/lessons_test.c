// The models of the shipped lessons, against conservation laws and closed forms.
#include "base/mem.h"
#include "model/written.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Not the lesson's defaults, so that a length of 1 or a mass of 1 cannot hide a missing factor.
#define RIG "cart_mass=2 ball_mass=0.7 length=1.3 "
static const double CART = 2, BALL = 0.7, LENGTH = 1.3, GRAVITY = 9.81; // kg, kg, m, m/s^2

static struct outcome run_lesson(const char *folder, const char *settings, double time)
{
    char *path = buf_format("%s/lessons/%s/lesson.md", getenv("MECHTUTOR_DATA"), folder);
    struct setup setup = written_setup(path, settings);
    free(path);
    setup.duration = time;
    return outcome_run(&setup);
}

static struct outcome run_pole(const char *settings, double time)
{
    return run_lesson("08-balance", settings, time);
}

struct totals {
    double energy, momentum; // J, and kg m/s to the right
};

// From the two bodies' velocities, with no use of the equations of motion.
static struct totals totals_of(const struct outcome *run)
{
    double angle = written_final(run, "angle"), v = written_final(run, "v");
    double turning = LENGTH * written_final(run, "spin");
    double across = v + turning * cos(angle), up = -turning * sin(angle);
    return (struct totals){(CART * v * v + BALL * (across * across + up * up)) / 2 +
                               BALL * GRAVITY * LENGTH * cos(angle),
                           CART * v + BALL * across};
}

START_TEST(a_free_cart_and_pole_keep_their_energy_and_momentum)
{
    struct outcome run = run_pole(RIG "lean=0.3", 0.25 * (_i + 1));
    ck_assert_double_gt(written_final(&run, "spin"), 0.5);
    ck_assert_double_eq_tol(totals_of(&run).energy, BALL * GRAVITY * LENGTH * cos(0.3), 1e-7);
    ck_assert_double_eq_tol(totals_of(&run).momentum, 0, 1e-7);
}
END_TEST

START_TEST(a_steady_force_gives_its_work_and_impulse)
{
    struct outcome run = run_pole(RIG "lean=0.3 steady_force=12", 0.75);
    ck_assert_double_eq_tol(totals_of(&run).energy,
                            BALL * GRAVITY * LENGTH * cos(0.3) + 12 * written_final(&run, "x"),
                            1e-7);
    ck_assert_double_eq_tol(totals_of(&run).momentum, 12 * 0.75, 1e-7);
}
END_TEST

START_TEST(a_small_lean_grows_at_the_linear_rate)
{
    struct outcome held = run_pole(RIG "lean=1e-6 cart=held", 2);
    ck_assert_double_eq_tol(written_final(&held, "angle") / 1e-6 / cosh(2 * sqrt(GRAVITY / LENGTH)),
                            1, 1e-6);
    struct outcome rolling = run_pole(RIG "lean=1e-6", 2);
    double rate = sqrt((CART + BALL) * GRAVITY / (CART * LENGTH));
    ck_assert_double_eq_tol(written_final(&rolling, "angle") / 1e-6 / cosh(2 * rate), 1, 1e-6);
}
END_TEST

// How many times its first size the lean gets, with `name` set to `value`.
static double growth(const char *settings, double lean, const char *name, double value)
{
    char all[200];
    snprintf(all, sizeof all, RIG "%s lean=%.17g %s=%.17g", settings, lean, name, value);
    struct outcome run = run_pole(all, 60);
    return written_metric(&run, "widest_lean") / lean;
}

START_TEST(the_least_gain_is_the_whole_weight)
{
    double weight = (CART + BALL) * GRAVITY;
    ck_assert_double_gt(growth("", 0.001, "kp", 0.999 * weight), 100);
    ck_assert_double_lt(growth("", 0.001, "kp", 1.001 * weight), 1.001);
}
END_TEST

START_TEST(a_motor_catches_the_lean_that_it_can_hold)
{
    double holding = (CART + BALL) * GRAVITY * tan(0.5);
    ck_assert_double_gt(growth("kp=200 kd=40", 0.5, "force_limit", 0.999 * holding), 2);
    ck_assert_double_lt(growth("kp=200 kd=40", 0.5, "force_limit", 1.001 * holding), 1.001);
}
END_TEST

START_TEST(swings_grow_once_the_lag_passes_kd_over_kp)
{
    ck_assert_double_gt(growth("kp=100 kd=10", 0.001, "lag", 1.05 * 10 / 100), 50);
    ck_assert_double_lt(growth("kp=100 kd=10", 0.001, "lag", 0.99 * 10 / 100), 1.5);
}
END_TEST

START_TEST(the_cart_drifts_at_the_speed_that_the_lesson_derives)
{
    struct outcome run = run_pole(RIG "lean=0.001 kp=100 kd=25", 10);
    double spare = 100 - (CART + BALL) * GRAVITY;
    ck_assert_double_eq_tol(written_final(&run, "v") / (GRAVITY * 25 * 0.001 / spare), 1, 1e-5);
}
END_TEST

START_TEST(plain_mode_tells_of_the_cart_as_well_as_the_pole)
{
    const char *said = shell_run("echo q | $MECHTUTOR open balance wrong-way --plain").out;
    ck_assert_ptr_nonnull(strstr(said, "angle stays at 0 rad"));
    ck_assert_ptr_nonnull(strstr(said, ": x stays at 1 m"));
}
END_TEST

START_TEST(half_the_step_divides_the_moons_error_by_two_to_the_order)
{
    static const struct {
        const char *integrator;
        double order;
    } methods[] = {{"euler", 1}, {"semi_implicit", 1}, {"rk4", 4}};
    double errors[2];
    for (int i = 0; i < 2; i++) {
        char settings[60];
        snprintf(settings, sizeof settings, "integrator=%s step_rate=%d", methods[_i].integrator,
                 960 << i);
        struct outcome run = run_lesson("06-timestep", settings, 0.5);
        errors[i] = written_metric(&run, "worst_error");
    }
    ck_assert_double_eq_tol(log2(errors[0] / errors[1]), methods[_i].order, 0.03);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_free_cart_and_pole_keep_their_energy_and_momentum, 0, 3);
    tcase_add_test(cases, a_steady_force_gives_its_work_and_impulse);
    tcase_add_test(cases, a_small_lean_grows_at_the_linear_rate);
    tcase_add_test(cases, the_least_gain_is_the_whole_weight);
    tcase_add_test(cases, a_motor_catches_the_lean_that_it_can_hold);
    tcase_add_test(cases, swings_grow_once_the_lag_passes_kd_over_kp);
    tcase_add_test(cases, the_cart_drifts_at_the_speed_that_the_lesson_derives);
    tcase_add_test(cases, plain_mode_tells_of_the_cart_as_well_as_the_pole);
    tcase_add_loop_test(cases, half_the_step_divides_the_moons_error_by_two_to_the_order, 0, 3);
}
