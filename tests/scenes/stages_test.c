#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "sim/recording.h"
#include "sim/scene_tables.h"
#include "sim/trace.h"
#include "support/runs.h"
#include "support/suite.h"

#include <string.h>

#define COUNTER(name, file) long name;
static struct calls {
    LAWS(COUNTER)
} calls;

#define COUNTED(type, name, parameters, arguments) \
    static type counted_##name parameters \
    { \
        calls.name++; \
        return law_##name arguments; \
    }

typedef struct joints joints;
// clang-format off
COUNTED(double, damper_torque, (double a, double b, double c), (a, b, c))
COUNTED(double, reduced_inertia, (double a, double b), (a, b))
COUNTED(double, clamp_torque, (double a, double b, double c, double d), (a, b, c, d))
COUNTED(struct motion, euler_step, (struct motion a, double b, double c, double d), (a, b, c, d))
COUNTED(double, bearing, (vec2 a, vec2 b), (a, b))
COUNTED(double, wrap_angle, (double a), (a))
COUNTED(double, pd_torque, (double a, double b, double c, double d), (a, b, c, d))
COUNTED(vec2, thrust, (double a, double b), (a, b))
COUNTED(struct controls, intercept, (struct chase a, double b, double c, double d), (a, b, c, d))
COUNTED(vec2, forward_kinematics, (double a, double b, joints c), (a, b, c))
COUNTED(joints, inverse_kinematics, (double a, double b, vec2 c, bool d), (a, b, c, d))
COUNTED(struct link_torques, joint_pd, (double a, double b, joints c, joints d, joints e), (a, b, c, d, e))
COUNTED(joints, gravity_torque, (double a, double b, double c, double d, double e, joints f), (a, b, c, d, e, f))
COUNTED(vec2, launch_vacuum, (vec2 a, double b, double c), (a, b, c))
COUNTED(vec2, launch_drag, (vec2 a, double b, double c, double d, double e), (a, b, c, d, e))
COUNTED(double, snell, (double a, double b), (a, b))
COUNTED(vec2, impact, (double a, vec2 b, double c, vec2 d), (a, b, c, d))
COUNTED(double, serpenoid, (double a, double b, double c, double d, int e, double f), (a, b, c, d, e, f))
COUNTED(vec2, lateral_drag, (double a, double b, vec2 c, vec2 d), (a, b, c, d))
COUNTED(double, steer_to_goal, (vec2 a, double b, vec2 c), (a, b, c))
COUNTED(double, pid_step, (struct pid_controller *a, double b, double c, double d), (a, b, c, d))
COUNTED(double, anti_windup, (struct pid_controller *a, double b, double c, double d, double e), (a, b, c, d, e))
COUNTED(double, low_pass, (struct low_pass_filter *a, double b, double c), (a, b, c))
COUNTED(double, missile_controller, (double a, double b, double c, double d, void *e), (a, b, c, d, e))
COUNTED(joints, arm_controller, (joints a, joints b, joints c, double d, void *e), (a, b, c, d, e))
// clang-format on

static void counted_chain_torques(int links, double kp, double kd, const double *target,
                                  const double *angle, const double *spin, double *torque)
{
    calls.chain_torques++;
    law_chain_torques(links, kp, kd, target, angle, spin, torque);
}

#define COUNTED_LAW(name, file) .name = counted_##name,
static const struct laws counted = {LAWS(COUNTED_LAW)};

static const struct {
    const char *scene, *settings;
    struct calls each_step, once;
} expected[] = {
    {"damper", "clamp=exact", {.damper_torque = 1, .reduced_inertia = 1, .clamp_torque = 1}, {0}},
    {"missile",
     "hit_radius=0",
     {.bearing = 1, .wrap_angle = 1, .pd_torque = 1, .thrust = 1, .lateral_drag = 1},
     {0}},
    {"missile",
     "hit_radius=0 guidance=intercept",
     {.bearing = 1, .wrap_angle = 1, .intercept = 1, .thrust = 1, .lateral_drag = 1},
     {0}},
    {"arm", "", {.inverse_kinematics = 1, .joint_pd = 1, .gravity_torque = 1}, {0}},
    {"arm",
     "drive=link gravity_comp=on aim=angles",
     {.wrap_angle = 2, .pd_torque = 2, .gravity_torque = 1},
     {.forward_kinematics = 1}},
    {"missile",
     "hit_radius=0 ki=0.1 torque_limit=0.05 anti_windup=on filter=0.01 delay=0.01 noise=0.001",
     {.bearing = 1,
      .wrap_angle = 1,
      .pid_step = 1,
      .anti_windup = 1,
      .low_pass = 1,
      .thrust = 1,
      .lateral_drag = 1},
     {0}},
    {"arm",
     "ki=100 torque_limit=200 anti_windup=on filter=0.002 payload=1",
     {.inverse_kinematics = 1, .gravity_torque = 1, .pid_step = 2, .anti_windup = 2, .low_pass = 2},
     {0}},
    {"missile",
     "hit_radius=0 controller=custom ki=0.1",
     {.bearing = 1, .wrap_angle = 1, .missile_controller = 1, .thrust = 1, .lateral_drag = 1},
     {0}},
    {"arm",
     "controller=custom ki=100",
     {.inverse_kinematics = 1, .gravity_torque = 1, .arm_controller = 1},
     {0}},
    {"archerfish", "", {0}, {.launch_drag = 1, .impact = 1, .snell = 60}},
    {"snake",
     "links=6 navigate=on",
     {.serpenoid = 5, .chain_torques = 1, .lateral_drag = 6, .steer_to_goal = 1},
     {0}},
};

enum { NO_FRAMES, FRAMES, CSV, WAYS };

static struct outcome run_in_way(const struct setup *setup, int way)
{
    if (way == NO_FRAMES)
        return outcome_run(setup);
    if (way == CSV) {
        FILE *out = tmpfile();
        struct outcome outcome = trace_write(out, setup);
        ck_assert_int_eq(fclose(out), 0);
        return outcome;
    }
    struct recording recording;
    recording_start(&recording, setup);
    recording_finish(&recording);
    struct drawing drawing = picture_drawing(
        &(struct picture){.now = &recording.frames, .time = 0.2, .overlays = ~0U}, 60, 20);
    drawing_free(&drawing);
    struct outcome outcome = recording.outcome;
    recording_free(&recording);
    return outcome;
}

// A run of 1 s keeps every frame, and one of 20 s does not.
START_TEST(each_law_is_called_once_a_step_for_each_thing_it_controls)
{
    for (int seconds = 1; seconds <= 20; seconds += 19)
        for (int way = 0; way < WAYS; way++) {
            struct setup setup = runs_setup(expected[_i].scene, expected[_i].settings, seconds);
            setup.laws = &counted;
            calls = (struct calls){0};
            ck_assert(!run_in_way(&setup, way).diverged);
            long states = setup_steps(&setup) + 1;
            calls.euler_step = 0; // it moves each coordinate, and controls nothing
#define CHECK_CALLS(name, file) \
    ck_assert_int_eq(calls.name, states *expected[_i].each_step.name + expected[_i].once.name);
            LAWS(CHECK_CALLS)
        }
}
END_TEST

static const double KI = 1, DT = 1.0 / 240;
static double error_sum;

static double pid(double kp, double kd, double error, double spin)
{
    error_sum += error * DT;
    return kp * error + KI * error_sum - kd * spin;
}

// With no thrust the nose is I a'' = torque - I k a', whatever else the scene does.
static double overshoot_of_the_nose_alone(void)
{
    double inertia = 0.3 * (0.3 * 0.3 + 0.1 * 0.1) / 12, bearing = atan2(-2, 4);
    double angle = 0, spin = 0, furthest = 0;
    error_sum = 0;
    while (angle / bearing < 1 || spin / bearing > 0) {
        spin = spin * (1 - 1.2 * DT) + pid(0.15, 0.01, bearing - angle, spin) / inertia * DT;
        angle += spin * DT;
        furthest = fmax(furthest, angle / bearing);
    }
    return 100 * (furthest - 1);
}

START_TEST(a_law_with_a_memory_gives_one_result_however_it_is_run)
{
    double overshoot = overshoot_of_the_nose_alone();
    struct laws laws = laws_reference;
    laws.pd_torque = pid;
    for (int seconds = 2; seconds <= 20; seconds += 18) {
        struct run run = {.setup = runs_setup("missile", "thrust=0 kd=0.01", seconds)};
        run.setup.laws = &laws;
        error_sum = 0;
        run.outcome = run_in_way(&run.setup, _i);
        ck_assert_double_eq_tol(runs_value(run, "overshoot"), overshoot, 1e-6);
    }
}
END_TEST

// Newton's second law, from one frame to the next, with a push on the way.
START_TEST(a_frame_keeps_the_force_and_torque_that_then_acted)
{
    struct setup setup = runs_setup("missile", "air_drag=0", 0.2);
    struct error error;
    ck_assert(setup_push(&setup, (struct timed_push){0.1, PUSH_UP}, &error));
    struct recording recording;
    recording_start(&recording, &setup);
    recording_finish(&recording);
    ck_assert_int_eq(recording.frames.count, 49);
    for (int i = 1; i < recording.frames.count; i++) {
        struct kinetics from = frames_kinetics(&recording.frames, i - 1, 0);
        struct kinetics to = frames_kinetics(&recording.frames, i, 0);
        ck_assert_double_eq_tol(0.0025 * (to.spin - from.spin) / DT, from.torque, 1e-6);
        ck_assert_double_eq_tol(0.3 * (to.velocity.x - from.velocity.x) / DT, from.force.x, 1e-5);
        ck_assert_double_eq_tol(0.3 * (to.velocity.y - from.velocity.y) / DT, from.force.y, 1e-5);
    }
    recording_free(&recording);
}
END_TEST

// A scene as a file might describe one: x' = -x / T, with T and a number of bodies in its context.
struct decay {
    double time_constant;
    int bodies, group;
    bool pinned_twice;
};

static void decay_derive(const struct setup *setup, double *constants)
{
    constants[0] = ((const struct decay *)setup->scene->context)->time_constant;
}

static void decay_start(struct sim *sim)
{
    const struct decay *decay = sim->setup.scene->context;
    struct body_def def = body_disc(0.1, 1);
    def.group = decay->group;
    *(double *)sim->state = 1;
    for (int i = 0; i < decay->bodies; i++) {
        struct body *body = sim_add_body(sim, def);
        for (int pin = 0; decay->pinned_twice && pin < 2; pin++)
            world_add_pin(&sim->world, &sim->world.ground, body, (vec2){0, 0});
    }
}

static enum world_fault decay_integrate(struct sim *sim)
{
    *(double *)sim->state *= exp(-sim->dt / sim->constants[0]);
    return FAULT_NONE;
}

static void decay_read(const struct sim *sim, double *signals)
{
    signals[0] = *(const double *)sim->state;
}

static struct scene decay_scene(const struct decay *decay)
{
    static const struct param params[] = {COMMON_PARAM_ROWS(0)};
    static const struct quantity signals[] = {QUANTITY("x", "x", "m", "what is left")};
    return (struct scene){.name = "decay",
                          .context = decay,
                          .duration = 1,
                          .params = params,
                          .param_count = COUNT(params),
                          .signals = signals,
                          .signal_count = 1,
                          .state_size = sizeof(double),
                          .derive = decay_derive,
                          .start = decay_start,
                          .integrate = decay_integrate,
                          .read = decay_read};
}

static struct outcome run_decay(struct decay decay)
{
    struct scene scene = decay_scene(&decay);
    struct setup setup = setup_default(&scene);
    return outcome_run(&setup);
}

START_TEST(scenes_made_at_run_time_differ_only_by_their_context)
{
    ck_assert_double_eq_tol(run_decay((struct decay){.time_constant = 1}).final[0], exp(-1), 1e-12);
    ck_assert_double_eq_tol(run_decay((struct decay){.time_constant = 4}).final[0], exp(-0.25),
                            1e-12);
}
END_TEST

START_TEST(passing_a_capacity_is_an_error)
{
    static const struct decay fitting[] = {{1, 100, 1, false}, {1, 6, 0, false}, {1, 50, 1, true}};
    struct decay one_more = fitting[_i];
    one_more.bodies++;
    ck_assert(!run_decay(fitting[_i]).diverged);
    struct outcome outcome = run_decay(one_more);
    ck_assert(outcome.diverged);
    ck_assert_ptr_nonnull(strstr(outcome_fault(&outcome), "more bodies, pins or colliding pairs"));
}
END_TEST

START_TEST(a_table_that_is_too_long_is_named)
{
    struct scene scene = decay_scene(NULL);
    struct error error;
    scene.signal_count = SCENE_MAX_VALUES;
    ck_assert(scene_check(&scene, &error));
    scene.signal_count++;
    ck_assert(!scene_check(&scene, &error));
    ck_assert_str_eq(error.text, "the decay scene has 65 signals; the limit is 64");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, each_law_is_called_once_a_step_for_each_thing_it_controls, 0,
                        COUNT(expected));
    tcase_add_loop_test(cases, a_law_with_a_memory_gives_one_result_however_it_is_run, 0, WAYS);
    tcase_add_test(cases, a_frame_keeps_the_force_and_torque_that_then_acted);
    tcase_add_test(cases, scenes_made_at_run_time_differ_only_by_their_context);
    tcase_add_loop_test(cases, passing_a_capacity_is_an_error, 0, 3);
    tcase_add_test(cases, a_table_that_is_too_long_is_named);
}
