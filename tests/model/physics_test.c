// Models against closed forms.
#include "base/mem.h"
#include "lesson/sample.h"
#include "model/written.h"
#include "sim/warnings.h"
#include "support/suite.h"

#include <stdio.h>

#define ASSERT_METRIC(outcome, name, expected, tolerance) \
    ck_assert_double_eq_tol(written_metric(&(outcome), name), expected, tolerance)

START_TEST(a_spring_has_its_damped_period_and_decay)
{
    double decay = 0.5 / (2 * 2), w = sqrt(8.0 / 2 - decay * decay);
    struct outcome run = written_run("spring", "stiffness=8 mass=2 damping=0.5");
    ASSERT_METRIC(run, "period", 2 * M_PI / w, 1e-5);
    ASSERT_METRIC(run, "overshoot", 100 * exp(-decay * M_PI / w), 1e-3);
    ck_assert_double_eq_tol(written_final(&run, "x"),
                            exp(-10 * decay) * (cos(10 * w) + decay / w * sin(10 * w)), 1e-9);
}
END_TEST

// x = (1 + 2 t) exp(-2 t) is 2% at 2 t = 5.83392.
START_TEST(a_critically_damped_spring_settles_and_has_no_period)
{
    struct outcome run = written_run("spring", "stiffness=8 mass=2 damping=8");
    ASSERT_METRIC(run, "settling_time", 5.83392 / 2, 1e-4);
    ASSERT_METRIC(run, "overshoot", 0, 1e-9);
    ck_assert_double_nan(written_metric(&run, "period"));
}
END_TEST

// The elliptic integral, by the arithmetic-geometric mean.
START_TEST(a_pendulum_has_its_elliptic_period)
{
    double release = (double[]){0.1, 1, 2, 3}[_i], a = 1, b = cos(release / 2);
    for (int i = 0; i < 10; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    char settings[40];
    snprintf(settings, sizeof settings, "release=%g length=1.5", release);
    struct outcome run = written_run("pendulum", settings);
    ASSERT_METRIC(run, "period", 2 * M_PI * sqrt(1.5 / 9.81) / a, 1e-5);
}
END_TEST

// The speed is V / K - R load / K^2 in the end, and with no inductance gets there as J R / K^2.
START_TEST(a_motor_has_its_final_speed_and_time_constant)
{
    struct outcome run = written_run("dc-motor", "voltage=9 load=0.25 inertia=0.01");
    ASSERT_METRIC(run, "final_speed", 9 / 0.5 - 2 * 0.25 / 0.25, 1e-9);
    run = written_run("dc-motor", "inductance=0.001 step_rate=4000");
    ASSERT_METRIC(run, "time_constant", 0.05 * 2 / 0.25, 1 / 4000.0 + 1e-6);
}
END_TEST

START_TEST(an_orbit_keeps_its_energy_and_keplers_period)
{
    double energy = 1.1 * 1.1 / 2 - 1.5, a = -1.5 / (2 * energy);
    struct outcome run = written_run("orbit", "launch=1.1 mu=1.5 step_rate=240");
    ASSERT_METRIC(run, "period", 2 * M_PI * sqrt(a * a * a / 1.5), 1e-5);
    ASSERT_METRIC(run, "closest", 2 * a - 1, 1e-6);
    ck_assert_double_eq_tol(written_final(&run, "energy"), energy, 1e-9);
}
END_TEST

// Driven, so that each stage must also be given the right time: x = (4 cos t - cos 2t) / 3.
static double error_at(const char *integrator, int step_rate)
{
    char settings[60];
    snprintf(settings, sizeof settings, "integrator=%s step_rate=%d", integrator, step_rate);
    struct outcome run = written_run(
        MODEL("time: 2\nstate: v = 0\nrate: 4 * cos(t) - 4 * x\nstate: x = 1\nrate: v"), settings);
    return hypot(written_final(&run, "x") - (4 * cos(2) - cos(4)) / 3,
                 written_final(&run, "v") - (2 * sin(4) - 4 * sin(2)) / 3);
}

START_TEST(each_integrator_has_its_order)
{
    const char *integrator = (const char *[]){"euler", "semi_implicit", "rk4"}[_i];
    ck_assert_double_eq_tol(log2(error_at(integrator, 100) / error_at(integrator, 200)),
                            _i == 2 ? 4 : 1, 0.03);
}
END_TEST

// Euler multiplies v^2 + w^2 x^2 by 1 + (w dt)^2 a step. Taking v first keeps it less w^2 dt x v.
START_TEST(euler_gains_energy_and_semi_implicit_does_not)
{
    struct outcome run = written_run(MODEL(OSCILLATOR), "integrator=euler step_rate=10");
    double x = written_final(&run, "x"), v = written_final(&run, "v");
    ck_assert_double_eq_tol(v * v + 4 * x * x, 4 * pow(1.04, 100), 1e-9);
    run = written_run(MODEL(OSCILLATOR), "integrator=semi_implicit step_rate=10");
    x = written_final(&run, "x");
    v = written_final(&run, "v");
    ck_assert_double_eq_tol(v * v + 4 * x * x - 0.4 * x * v, 4, 1e-12);
}
END_TEST

START_TEST(a_run_stops_between_steps_where_the_condition_first_holds)
{
    struct outcome run = written_run(MODEL("step_rate: 7\nstate: v = 3\nrate: -9.81\nstate: y = 0\n"
                                           "rate: v\nstop: y <= 0\nmetric: flight = t"),
                                     "");
    ck_assert(!run.diverged && !run.findings.rules);
    ASSERT_METRIC(run, "flight", 2 * 3 / 9.81, 1e-9);
    ck_assert_double_eq_tol(run.time, 2 * 3 / 9.81, 1e-9);
    ck_assert_double_eq_tol(written_final(&run, "v"), -3, 1e-8);
}
END_TEST

START_TEST(metrics_look_at_the_whole_run)
{
    struct outcome run =
        written_run(MODEL(OSCILLATOR "metric: spread = high - smallest(x + 5)\n"
                                     "metric: high = largest(x + 5)\nmetric: square = mean(x^2)\n"
                                     "metric: crossing = time_when(x < 0)\n"
                                     "metric: change = x - first(x)\nmetric: p = period(v + 100)\n"
                                     "metric: past = overshoot(x, 0.25)"),
                    "");
    ASSERT_METRIC(run, "spread", 2, 1e-4);
    ASSERT_METRIC(run, "square", 0.5 + sin(40) / 80, 1e-5);
    ASSERT_METRIC(run, "crossing", M_PI / 4, 1e-9);
    ASSERT_METRIC(run, "change", cos(20) - 1, 1e-8);
    ASSERT_METRIC(run, "p", M_PI, 1e-6);
    ASSERT_METRIC(run, "past", 100 * 1.25 / 0.75, 1e-2);
}
END_TEST

START_TEST(a_figure_that_cannot_be_measured_has_no_value)
{
    static const char *const metrics[] = {
        "period(t)",
        "period(1)",
        "period(v^2 + 4 * x^2)", // steady but for rounding
        "period(sin(t / 2))",    // one top and one bottom
        "period(sin(3 * t) + sin(7.3 * t))",
        "period(sin(t^2))",
        "settling_time(x, 0)",
        "overshoot(v, 0)",
        "time_when(x > 2)",
        "largest(sqrt(x))",
    };
    char text[200];
    snprintf(text, sizeof text, MODEL(OSCILLATOR "metric: figure = %s"), metrics[_i]);
    struct outcome run = written_run(text, "");
    ck_assert_msg(isnan(run.metrics[0]), "%s is %g", metrics[_i], run.metrics[0]);
}
END_TEST

START_TEST(a_run_that_diverges_names_the_state_that_went_first)
{
    static const char *const cases[][2] = {
        {MODEL("state: a = 0\nrate: b\nstate: b = 1\nrate: b^2"), "b grew without bound"},
        {MODEL("state: a = 0\nrate: b\nstate: b = 0\nrate: sqrt(1 - t)"), "the rate of b"},
        {MODEL("state: a = 0\nrate: b\nstate: b = 1\nrate: b^2\nintegrator: euler"), "b grew"},
    };
    struct outcome run = written_run(cases[_i][0], "");
    ck_assert(run.diverged);
    ck_assert_double_eq_tol(run.time, 1, 0.06);
    sample_assert_has(outcome_fault(&run), cases[_i][1]);
    ck_assert(isfinite(written_final(&run, "b")) && isnan(run.metrics[0]));
}
END_TEST

// The oscillator's true error is known, and a warning must go with a large one.
START_TEST(a_coarse_step_is_not_a_silent_ok)
{
    static const char *const integrators[] = {"rk4", "euler", "semi_implicit"};
    for (int rate = 1; rate <= 2048; rate *= 2) {
        char settings[60];
        snprintf(settings, sizeof settings, "integrator=%s step_rate=%d", integrators[_i], rate);
        struct setup setup =
            written_setup(MODEL(OSCILLATOR "metric: e = largest(abs(x - cos(2 * t)))"), settings);
        struct outcome run = outcome_run(&setup);
        bool warned = warnings_of(&setup, &run).count > 0;
        ck_assert_msg(warned ? run.metrics[0] > 0.02 : run.metrics[0] < 0.1, "%s: error %g",
                      settings, run.metrics[0]);
    }
}
END_TEST

START_TEST(pushes_add_to_states)
{
    struct setup setup = written_setup(
        MODEL("state: a = 0\nrate: 0\npush: 2\npush: shove 100\nstate: b = 0\nrate: 0\npush: up a"),
        "");
    enum push pushes[] = {PUSH_RIGHT, PUSH_RIGHT, PUSH_LEFT, PUSH_DOWN, PUSH_SHOVE};
    struct error error;
    for (int i = 0; i < COUNT(pushes); i++)
        ck_assert(setup_push(&setup, (struct timed_push){i, pushes[i]}, &error));
    struct outcome run = outcome_run(&setup);
    ck_assert_double_eq(written_final(&run, "a"), 102);
    ck_assert_double_eq(written_final(&run, "b"), -2);
}
END_TEST

// V = 5 (1 - exp(-t / RC)). The first has 2.4 steps to a time constant, and the second sets none.
START_TEST(a_circuit_has_its_time_constant)
{
#define CIRCUIT(rc) \
    "state: V = 0\nrate: (5 - V) / " rc "\nmetric: tau = time_when(V > 5 - 5 * exp(-1))"
    struct outcome run = written_run(MODEL(CIRCUIT("0.01")), "");
    ASSERT_METRIC(run, "tau", 0.01, 1e-5);
    run = written_run(MODEL("time: 5e-6\n" CIRCUIT("1e-6")), "");
    ASSERT_METRIC(run, "tau", 1e-6, 1e-12);
    run = written_run(MODEL("time: 500000\n" CIRCUIT("1e5")), "");
    ASSERT_METRIC(run, "tau", 1e5, 1e-3);
}
END_TEST

// Torricelli: h' = -k sqrt(h) empties at 2 sqrt(h0) / k, and has no rate below that.
START_TEST(a_tank_stops_when_it_is_empty)
{
    char settings[20];
    snprintf(settings, sizeof settings, "k=%g", 0.3 + 0.0371 * _i);
    struct outcome run = written_run(
        MODEL(
            "parameter: k = 1\nstate: h = 1\nrate: -out\nsignal: out = k * sqrt(h)\nstop: h <= 0\n"
            "metric: empty = t\nmetric: dry = time_when(h <= 0)\nmetric: most = largest(out)"),
        settings);
    ck_assert(!run.diverged && !run.findings.rules);
    ASSERT_METRIC(run, "empty", 2 / (0.3 + 0.0371 * _i), 1 / 240.0);
    ASSERT_METRIC(run, "dry", written_metric(&run, "empty"), 1e-12);
    ASSERT_METRIC(run, "most", 0.3 + 0.0371 * _i, 1e-12);
}
END_TEST

// x = t exp(-t) is largest at t = 1, and 2% of that at t = 6.83392.
START_TEST(what_is_knocked_from_its_goal_settles)
{
    struct outcome run = written_run(MODEL("state: v = 1\nrate: -2 * v - x\nstate: x = 0\nrate: v\n"
                                           "metric: calm = settling_time(x, 0)"),
                                     "");
    ASSERT_METRIC(run, "calm", 6.83392, 1e-4);
}
END_TEST

static const char *const missed[][2] = {
    {MODEL("state: v = 0\nrate: if(1 < t < 1.01, 100, 0)"), "halving the time step"},
    {MODEL("state: v = 0\nrate: if(1.0005 < t < 1.0015, 1000, 0)"), "halving the time step"},
    {MODEL("state: v = 0\nrate: sin(2 * pi * 960 * t)^2"), "swings too fast"},
    {MODEL("state: v = 0\nrate: 1\nsignal: u = sin(2 * pi * 1000 * t)"), "swings too fast"},
    {MODEL("state: y = 30\nrate: -1\nstop: y < 0\nmetric: fall = t"), "ran out at 10 s"},
    {MODEL("state: v = 0\nrate: if(1 < t < 2, 1, 0)"), NULL},
    {MODEL("state: v = 0\nrate: if(t < 10, 1, 0)"), NULL},
    {MODEL("state: v = 0\nrate: sin(2 * pi * 10 * t) - v"), NULL},
    {MODEL("state: v = 0\nrate: sign(sin(2 * pi * t)) - v"), NULL},
};

START_TEST(what_the_steps_miss_gets_a_warning)
{
    struct setup setup = written_setup(missed[_i][0], "");
    struct outcome run = outcome_run(&setup);
    struct warnings warnings = warnings_of(&setup, &run);
    ck_assert_msg(warnings.count == (missed[_i][1] != NULL), "%s", warnings.text[0]);
    if (missed[_i][1])
        sample_assert_has(warnings.text[0], missed[_i][1]);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_spring_has_its_damped_period_and_decay);
    tcase_add_test(cases, a_critically_damped_spring_settles_and_has_no_period);
    tcase_add_loop_test(cases, a_pendulum_has_its_elliptic_period, 0, 4);
    tcase_add_test(cases, a_motor_has_its_final_speed_and_time_constant);
    tcase_add_test(cases, an_orbit_keeps_its_energy_and_keplers_period);
    tcase_add_loop_test(cases, each_integrator_has_its_order, 0, 3);
    tcase_add_test(cases, euler_gains_energy_and_semi_implicit_does_not);
    tcase_add_test(cases, a_run_stops_between_steps_where_the_condition_first_holds);
    tcase_add_test(cases, metrics_look_at_the_whole_run);
    tcase_add_loop_test(cases, a_figure_that_cannot_be_measured_has_no_value, 0, 10);
    tcase_add_loop_test(cases, a_run_that_diverges_names_the_state_that_went_first, 0, 3);
    tcase_add_loop_test(cases, a_coarse_step_is_not_a_silent_ok, 0, 3);
    tcase_add_test(cases, pushes_add_to_states);
    tcase_add_test(cases, a_circuit_has_its_time_constant);
    tcase_add_loop_test(cases, a_tank_stops_when_it_is_empty, 0, 20);
    tcase_add_test(cases, what_is_knocked_from_its_goal_settles);
    tcase_add_loop_test(cases, what_the_steps_miss_gets_a_warning, 0, COUNT(missed));
}
