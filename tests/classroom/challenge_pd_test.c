// No PD controller passes an open challenge, whatever its gains. The cases are run as the marker
// runs them, with the controller in this process.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/challenge/case_run.h"
#include "classroom/marking/learner.h"
#include "support/suite.h"

#include <stdlib.h>

struct axis {
    struct pid_controller pid;
    struct low_pass_filter filter;
};

static struct axis axes[2]; // as each run starts

static double drive(struct axis *axis, double held, double error, double spin, double limit,
                    double dt)
{
    double torque = law_pid_step(&axis->pid, error, law_low_pass(&axis->filter, spin, dt), dt);
    return law_anti_windup(&axis->pid, held + torque, limit, error, dt);
}

static struct axis *kept_axes(void *memory)
{
    struct axis *kept = memory;
    for (int i = 0; i < 2; i++)
        kept[i] = kept[i].pid.kp == 0 ? axes[i] : kept[i];
    return kept;
}

static double steer(double goal, double angle, double spin, double dt, void *memory)
{
    return drive(kept_axes(memory), 0, goal - angle, spin, 0.05, dt);
}

static bool holds_links;

static struct joints reach(struct joints goal, struct joints angle, struct joints spin, double dt,
                           void *memory)
{
    struct axis *kept = kept_axes(memory);
    struct joints held = law_gravity_torque(0.25, 0.2, 0.15, 0.12, holds_links ? 9.81 : 0, angle);
    return (struct joints){
        drive(&kept[0], held.shoulder, goal.shoulder - angle.shoulder, spin.shoulder, 1.2, dt),
        drive(&kept[1], held.elbow, goal.elbow - angle.elbow, spin.elbow, 1.2, dt)};
}

static bool passes(const char *name, any_law *law)
{
    struct learner learner = {.exercise = answer_exercise(name)};
    const struct open_challenge *challenge = learner.exercise->challenge;
    struct closed_loop loop = {.learner = &learner, .relay = law};
    bool met = true;
    for (int i = 0; met && i < challenge->case_count; i++) {
        struct case_run run = case_run_make(challenge, &loop, challenge->cases[i]);
        for (int goal = 0; goal < CHALLENGE_GOALS; goal++)
            met &= run.figures.of[goal] <= challenge->goals.of[goal];
        free(run.steps);
    }
    return met;
}

// Over kp from 0.01 to 20, kd from 0.002 to 0.6, and four filters.
static int missile_passes(double ki_over_kp)
{
    static const double filters[] = {0, 0.01, 0.02, 0.05};
    int count = 0;
    for (int p = 0; p <= 22; p++)
        for (int d = 0; d <= 16; d++)
            for (int f = 0; f < COUNT(filters); f++) {
                double kp = 0.01 * exp2(p / 2.0), kd = 0.002 * exp2(d / 2.0);
                axes[0] = (struct axis){{kp, ki_over_kp * kp, kd, 0}, {filters[f], 0}};
                count += passes("missile_controller", (any_law *)steer);
            }
    return count;
}

// Each joint has gains of its own: kp from 0.5 to 120, and kd from 0.01 to 0.8.
static int arm_passes(double ki_over_kp, double filter)
{
    enum { KPS = 6, KDS = 5, PAIRS = KPS * KDS };
    int count = 0;
    for (int both = 0; both < PAIRS * PAIRS; both++) {
        for (int i = 0; i < 2; i++) {
            int pair = i ? both / PAIRS : both % PAIRS, d = pair / KPS;
            double kp = 0.5 * pow(3, pair % KPS), kd = 0.01 * pow(3, d);
            axes[i] = (struct axis){{kp, ki_over_kp * kp, kd, 0}, {filter, 0}};
        }
        count += passes("arm_controller", (any_law *)reach);
    }
    return count;
}

START_TEST(no_pd_aims_the_missile)
{
    ck_assert_int_eq(missile_passes(0), 0);
}
END_TEST

START_TEST(no_pd_places_the_arm)
{
    holds_links = _i > 0;
    ck_assert_int_eq(arm_passes(0, _i == 2 ? 0.015 : 0), 0);
}
END_TEST

// So the grids are fine enough to find a pass where there is one.
START_TEST(the_same_grids_pass_with_an_integral)
{
    holds_links = true;
    ck_assert_int_gt(_i ? arm_passes(2.5, 0.015) : missile_passes(1.7), 0);
}
END_TEST

// A learner need not hit on the hints' numbers: any one may be a fifth out, either way.
START_TEST(the_hinted_gains_have_a_margin)
{
    static const struct axis hinted[2][2] = {
        {{{0.15, 0.22, 0.037, 0}, {0.02, 0}}},
        {{{1.25, 3, 0.25, 0}, {0.015, 0}}, {{0.6, 2.3, 0.03, 0}, {0.015, 0}}}};
    holds_links = true;
    for (int change = 0; change < 8 * (_i + 1); change++) {
        axes[0] = hinted[_i][0];
        axes[1] = hinted[_i][1];
        struct axis *axis = &axes[change / 8];
        double *numbers[] = {&axis->pid.kp, &axis->pid.ki, &axis->pid.kd,
                             &axis->filter.time_constant};
        *numbers[change % 8 / 2] *= change % 2 ? 1.2 : 0.8;
        ck_assert_msg(_i ? passes("arm_controller", (any_law *)reach)
                         : passes("missile_controller", (any_law *)steer),
                      "change %d", change);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, no_pd_aims_the_missile);
    tcase_add_loop_test(cases, no_pd_places_the_arm, 0, 3);
    tcase_add_loop_test(cases, the_same_grids_pass_with_an_integral, 0, 2);
    tcase_add_loop_test(cases, the_hinted_gains_have_a_margin, 0, 2);
}
