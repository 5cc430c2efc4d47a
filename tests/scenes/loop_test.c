// Loops that are unstable from ki or a delay: against closed forms, and against how runs really
// move.
#include "base/mem.h"
#include "scenes/arm/model.h"
#include "scenes/missile/model.h"
#include "sim/warnings.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define NOSE "thrust=0 air_drag=0 target_y=0.0001 "
#define REAL_CAUSE "as a real one would be"

static const double INERTIA = 0.0025;

// Whether the fastest spin of the last tenth of the run is above that of the tenth before half way.
static bool swings_grow(const struct setup *setup)
{
    double fastest[11] = {0};
    struct sim *sim = sim_new(setup);
    while (sim_step(sim))
        for (int i = 0; i < sim->world.body_count; i++) {
            double *tenth = &fastest[10 * sim->step / sim->steps];
            *tenth = fmax(*tenth, fabs(sim->world.bodies[i].now.spin));
        }
    bool blew_up = sim->fault;
    sim_free(sim);
    return blew_up || fastest[9] > 1 || fastest[9] > fmax(fastest[4], 1e-5);
}

// What follows `words` in the run's warnings; or NULL.
static const char *said(const struct warnings *warnings, const char *words)
{
    for (int i = 0; i < warnings->count; i++)
        if (strstr(warnings->text[i], words))
            return strstr(warnings->text[i], words) + strlen(words);
    return NULL;
}

static struct warnings warnings_for(const struct setup *setup)
{
    struct outcome outcome = outcome_run(setup);
    return warnings_of(setup, &outcome);
}

static double constant(struct setup setup, const char *name)
{
    struct error error;
    setup.duration = 0;
    return outcome_run(&setup).constants[scene_index(setup.scene, KIND_CONSTANT, name, &error)];
}

static void check_either_side(struct setup setup, int param, double limit, const char *words)
{
    for (int past = 0; past <= 1; past++) {
        setup.params[MISSILE_MOTOR + param] = limit * (past ? 1.01 : 0.99);
        struct outcome outcome = outcome_run(&setup);
        struct warnings warnings = warnings_of(&setup, &outcome);
        ck_assert_int_eq(swings_grow(&setup), past);
        ck_assert_int_eq(warnings.count, past);
        ck_assert_int_eq(warnings_void_run(&setup, &outcome), past);
        if (past)
            ck_assert_double_eq_tol(strtod(said(&warnings, words), NULL) / limit, 1, 0.006);
    }
}

static const char *const noses[] = {NOSE "step_rate=10000", NOSE "step_rate=10000 kp=0.6 kd=0.02",
                                    NOSE "step_rate=10000 kp=0.05 kd=0.05"};

START_TEST(the_nose_is_stable_while_ki_is_under_kp_kd_over_inertia)
{
    struct setup setup = runs_setup("missile", noses[_i], 20);
    double limit = setup.params[MISSILE_KP] * setup.params[MISSILE_KD] / INERTIA;
    ck_assert_double_eq_tol(constant(setup, "ki_limit"), limit, 1e-12);
    check_either_side(setup, MOTOR_KI, limit, "ki must be under ");
}
END_TEST

START_TEST(the_nose_is_stable_while_the_delay_is_under_its_margin)
{
    struct setup setup = runs_setup("missile", noses[_i], 20);
    double kp = setup.params[MISSILE_KP], kd = setup.params[MISSILE_KD], w = 10;
    for (int i = 0; i < 100; i++)
        w = pow((kp * kp + kd * kd * w * w) / (INERTIA * INERTIA), 0.25);
    double margin = atan(kd * w / kp) / w;
    if (_i == 0)
        ck_assert_double_eq_tol(margin, 0.09324, 5e-6);
    ck_assert_double_eq_tol(constant(setup, "delay_margin"), margin, 1e-12);
    check_either_side(setup, MOTOR_DELAY, margin, "a delay of ");
}
END_TEST

START_TEST(the_constants_allow_for_air_drag)
{
    struct setup setup = runs_setup(
        "missile",
        _i ? NOSE "step_rate=10000 air_drag=3" : NOSE "step_rate=10000 air_drag=6 kd=0.005", 20);
    check_either_side(setup, MOTOR_KI, constant(setup, "ki_limit"), "ki must be under ");
    check_either_side(setup, MOTOR_DELAY, constant(setup, "delay_margin"), "a delay of ");
}
END_TEST

static const struct {
    const char *scene, *settings, *says, *never;
} causes[] = {
    {"missile", "thrust=0 delay=0.1 kd=2", "a delay of", "step"},
    {"missile", "thrust=0 ki=500", "ki must be", "step"},
    {"missile", "thrust=0 ki=5 delay=0.15", "a delay of", "step"},
    {"missile", "thrust=0 ki=5 delay=0.15", "ki must be", "step"},
    {"missile", "thrust=0 ki=1 filter=0.3", "ki must be", "step"},
    {"missile", "thrust=0 kd=2 filter=0.001", "stability limit", REAL_CAUSE},
    {"missile", NOSE "delay=0.0917", "Raise step_rate", REAL_CAUSE},
    {"arm", "delay=0.03", "a delay of", "step"},
    {"arm", "delay=0.0125 kd=160 target_x=1 target_y=0.8", "shakes for part of the way",
     "unstable"},
    {"arm", "delay=0.0125 kd=300 target_x=0.5 target_y=0.5", "a delay of", "step"},
    {"arm", "ki=5000", "ki must be", "step"},
    {"arm", "link_density=0.2 filter=0.0001", "stability limit", REAL_CAUSE},
};

START_TEST(the_true_cause_is_named)
{
    struct setup setup = runs_setup(causes[_i].scene, causes[_i].settings, 4);
    struct warnings warnings = warnings_for(&setup);
    ck_assert_msg(said(&warnings, causes[_i].says) && !said(&warnings, causes[_i].never),
                  "%s: %s %s", causes[_i].settings, warnings.text[0], warnings.text[1]);
}
END_TEST

static double spread(uint64_t *seed, double low, double high)
{
    return exp(random_between(seed, log(low), log(high)));
}

// It starts at rest where its motors hold it, or would but for a nudge.
static struct setup random_arm(uint64_t *seed)
{
    struct setup setup = runs_setup("arm", "aim=angles gravity_comp=on step_rate=120", 40);
    double *p = setup.params;
    p[ARM_DRIVE] = random_below(seed, 3) ? ARM_DRIVE_JOINT : ARM_DRIVE_LINK;
    p[ARM_SHOULDER_SET] = random_between(seed, -3, 3);
    p[ARM_SHOULDER0] = p[ARM_SHOULDER_SET] + 1e-3;
    p[ARM_ELBOW0] = p[ARM_ELBOW_SET] = random_between(seed, -2.5, 2.5);
    p[ARM_KD] = spread(seed, 15, 80);
    if (random_below(seed, 2)) {
        p[ARM_PAYLOAD] = spread(seed, 0.2, 3);
        p[ARM_GRAVITY] = 0;
    }
    p[ARM_LINK_DENSITY] = spread(seed, 1, 3);
    p[ARM_LINK_WIDTH] = spread(seed, 0.05, 0.5);
    p[AIR_DRAG] = random_between(seed, 0, 1);
    p[ARM_MOTOR + MOTOR_KI] = random_below(seed, 2) ? spread(seed, 100, 2000) : 0;
    p[ARM_MOTOR + MOTOR_DELAY] = random_below(seed, 2) ? spread(seed, 0.005, 0.04) : 0;
    p[ARM_MOTOR + MOTOR_FILTER] = random_below(seed, 2) ? spread(seed, 0.001, 0.1) : 0;
    return setup;
}

static bool is_called_unstable(struct setup setup)
{
    setup.duration = 2 / setup.params[STEP_RATE];
    struct outcome outcome = outcome_run(&setup);
    return warnings_void_run(&setup, &outcome);
}

// Arms whose verdict turns within 10% of their ki and kd are too near the edge to judge by a run.
static bool is_clear_case(struct setup setup, bool unstable)
{
    for (int corner = 0; corner < 4; corner++) {
        struct setup near = setup;
        near.params[ARM_KD] *= corner & 1 ? 1.1 : 0.9;
        near.params[ARM_MOTOR + MOTOR_KI] *= corner & 2 ? 1.1 : 0.9;
        if (is_called_unstable(near) != unstable)
            return false;
    }
    return true;
}

START_TEST(an_arm_is_called_unstable_just_when_its_swings_grow)
{
    uint64_t seed = 21;
    int counts[2] = {0};
    for (int trial = 0; trial < 130; trial++) {
        struct setup setup = random_arm(&seed);
        bool unstable = is_called_unstable(setup);
        if (!is_clear_case(setup, unstable))
            continue;
        counts[unstable]++;
        struct buf command = {0};
        setup_add_command(&command, &setup);
        ck_assert_msg(swings_grow(&setup) == unstable, "said %d: %s", unstable, command.data);
        buf_free(&command);
    }
    ck_assert_int_gt(counts[0], 20);
    ck_assert_int_gt(counts[1], 20);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, the_nose_is_stable_while_ki_is_under_kp_kd_over_inertia, 0,
                        COUNT(noses));
    tcase_add_loop_test(cases, the_nose_is_stable_while_the_delay_is_under_its_margin, 0,
                        COUNT(noses));
    tcase_add_loop_test(cases, the_constants_allow_for_air_drag, 0, 2);
    tcase_add_loop_test(cases, the_true_cause_is_named, 0, COUNT(causes));
    tcase_add_test(cases, an_arm_is_called_unstable_just_when_its_swings_grow);
}
