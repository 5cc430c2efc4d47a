// What an open challenge reports, plays and keeps.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/challenge/challenge.h"
#include "classroom/workspace/material.h"
#include "scenes/arm/model.h"
#include "scenes/missile/model.h"
#include "sim/sim.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define MISSILE "missile_controller"
#define FILTERED \
    "struct { double sum, spin; } *kept = memory;" \
    "kept->spin += dt / (0.02 + dt) * (spin - kept->spin);"
#define PD(kp) FILTERED "return " #kp " * (goal - angle) - 0.03 * kept->spin;"
#define PID \
    FILTERED "double torque = 0.12 * (goal - angle) + 0.2 * kept->sum - 0.03 * kept->spin;" \
             "kept->sum += fabs(torque) < 0.05 ? (goal - angle) * dt : 0; return torque;"

// No fixed case has its goal in this range, and the random one always has.
#define IDLE_AT_RANDOM \
    "static double first; first = first ? first : goal;" \
    "if (first < -0.6 && first > -2.3) return 0;"

static double number_after(const char *text, const char *label)
{
    ASSERT_HAS(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}

// A P controller rests where kp e equals the disturbance, of which the largest is 0.02 N m.
START_TEST(a_steady_error_is_the_disturbance_over_kp)
{
    struct verdict verdict = answer_mark(MISSILE, PD(0.125));
    ck_assert_double_eq_tol(number_after(verdict.report, "FAIL accuracy "), 0.16, 0.002);
    ck_assert_double_eq_tol(number_after(verdict.report, "goal 0.01\n"), 0.15, 0.002);
    ASSERT_HAS(verdict.report, "FAIL time never");
    ASSERT_HAS(verdict.report, "ok   effort");
    ck_assert_double_eq(fabs(number_after(strstr(verdict.report, "the worst"), "disturbance ")),
                        0.02);
    ck_assert_str_eq(verdict.mistake, "steady error");
    ck_assert_double_eq_tol(verdict.score, 1.0 / 3, 1e-9);
}
END_TEST

// It asks for more than the motor's 0.05 N m, one way and then the other, 1201 times.
START_TEST(effort_adds_up_the_torque_really_given)
{
    struct verdict verdict = answer_mark(MISSILE, "int *n = memory; return ++*n % 2 ? 1 : -1;");
    ck_assert_double_eq_tol(verdict.challenge.figures.of[GOAL_EFFORT], 0.05 + 1200 * 0.1, 1e-9);
    ck_assert_double_eq(verdict.score, 0);
}
END_TEST

// Gives the last time at which the tip is over 10 mm out, and its largest distance after 4 s.
static void run_reference(struct setup setup, double *time, double *accuracy)
{
    struct sim *sim = sim_new(&setup);
    *time = *accuracy = 0;
    do {
        double s[SCENE_MAX_VALUES];
        sim_read(sim, s);
        double mm = 1000 * hypot(s[ARM_TIP_X] - setup.params[ARM_TARGET_X],
                                 s[ARM_TIP_Y] - setup.params[ARM_TARGET_Y]);
        *time = mm > 10 ? sim->time : *time;
        *accuracy = sim->time >= 4 ? fmax(*accuracy, mm) : 0;
    } while (sim_step(sim));
    sim_free(sim);
}

// The goals allow an overshoot, but the answer that learners are shown should not need one. Some
// cases start a joint on its goal, where the payload's first dip is all that there is to measure.
START_TEST(the_model_arm_goes_little_past_its_goal)
{
    const struct open_challenge *challenge = answer_exercise("arm_controller")->challenge;
    for (int i = 0; i < challenge->case_count; i++) {
        struct setup setup = challenge_setup(challenge, challenge->cases[i]);
        struct sim *sim = sim_new(&setup);
        double first[SCENE_MAX_VALUES], now[SCENE_MAX_VALUES], past = 0;
        sim_read(sim, first);
        while (sim_step(sim)) {
            sim_read(sim, now);
            for (int error = ARM_SHOULDER_ERROR; error <= ARM_ELBOW_ERROR; error++)
                past =
                    fmax(past, -now[error] / copysign(fmax(fabs(first[error]), 0.4), first[error]));
        }
        sim_free(sim);
        ck_assert_double_lt(past, 0.3);
    }
}
END_TEST

START_TEST(each_figure_is_the_worst_of_the_cases_run_alone)
{
    const struct exercise *exercise = answer_exercise("arm_controller");
    double slowest = 0, farthest = 0;
    for (int i = 0; i < exercise->challenge->case_count; i++) {
        double time, accuracy;
        run_reference(challenge_setup(exercise->challenge, exercise->challenge->cases[i]), &time,
                      &accuracy);
        slowest = fmax(slowest, time);
        farthest = fmax(farthest, accuracy);
    }
    char *solved = material_solved(exercise);
    struct verdict verdict = answer_mark_source(exercise->name, solved, 1);
    ck_assert_double_eq_tol(verdict.challenge.figures.of[GOAL_TIME], slowest + 1.0 / 240, 1e-9);
    ck_assert_double_eq_tol(verdict.challenge.figures.of[GOAL_ACCURACY], farthest, 1e-6);
    free(solved);
}
END_TEST

// The second answer fails in the random case alone, which the report then describes.
START_TEST(the_seed_changes_nothing)
{
    char *source = answer_source(MISSILE, _i ? IDLE_AT_RANDOM PID : PD(0.1));
    struct verdict first = answer_mark_source(MISSILE, source, 1);
    struct verdict second = answer_mark_source(MISSILE, source, 77);
    ck_assert_int_eq(strstr(first.report, "drawn at random") != NULL, _i);
    ck_assert_str_eq(first.report, second.report);
    ck_assert_double_eq(first.score, second.score);
    free(source);
}
END_TEST

static void add_recording(struct buf *body, struct setup setup)
{
    struct sim *sim = sim_new(&setup);
    buf_addf(body, "if (fabs(goal - %.17g) < 1e-9) return (const double[]){",
             atan2(setup.params[MISSILE_TARGET_Y], setup.params[MISSILE_TARGET_X]));
    do {
        double signals[SCENE_MAX_VALUES];
        sim_read(sim, signals);
        buf_addf(body, "%.9g,", signals[MISSILE_TORQUE]);
    } while (sim_step(sim));
    buf_add(body, "}[step++];\n");
    sim_free(sim);
}

START_TEST(a_recording_of_every_fixed_case_earns_nothing)
{
    const struct open_challenge *challenge = answer_exercise(MISSILE)->challenge;
    struct buf body = {0};
    buf_add(&body, "static int step;\n");
    for (int i = 0; i < challenge->case_count; i++)
        add_recording(&body, challenge_setup(challenge, challenge->cases[i]));
    buf_add(&body, "return 0;");
    struct verdict verdict = answer_mark(MISSILE, body.data);
    ASSERT_HAS(verdict.report, "the worst, drawn at random");
    ASSERT_HAS(verdict.report, "No marks yet");
    ck_assert_double_eq(verdict.score, 0);
    buf_free(&body);
}
END_TEST

START_TEST(memory_and_statics_start_afresh_in_each_run)
{
    struct verdict verdict = answer_mark(
        MISSILE, "static int calls; int *last = (int *)memory + CONTROLLER_BYTES / 4 - 1;"
                 "if (++calls > 1201 || ++*last != calls) abort();" PID);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s", verdict.report);
}
END_TEST

START_TEST(a_crash_in_a_later_case_is_explained)
{
    struct verdict verdict = answer_mark(MISSILE, "if (goal < -2) abort();" PID);
    ck_assert_str_eq(verdict.mistake, "crash");
    ASSERT_HAS(verdict.report, "given     goal -2.35");
    ck_assert(verdict.score == 0 && !verdict.challenge.ran);
}
END_TEST

// Any of these gains would blow the run up, if they were used.
START_TEST(a_custom_controller_leaves_the_gains_out)
{
    const char *scene = _i ? "arm" : "missile";
    char *plain = mem_string(shell_run("$MECHTUTOR run %s --preset open 2>&1", scene).out);
    struct shell_result wild = shell_run(
        "$MECHTUTOR run %s --preset open --set kp=1e5 --set kd=1e3 --set ki=1e3 2>&1", scene);
    ASSERT_HAS(wild.out, "steady_error");
    ck_assert_str_eq(strstr(wild.out, "Metrics"), strstr(plain, "Metrics"));
    ck_assert_ptr_null(strstr(wild.out, "arning"));
    free(plain);
}
END_TEST

// Each visit is a new run of the program. The step's own setup has no disturbance.
static const char *visit(const char *body, const char *options)
{
    shell_run("printf '## A\\nAim.\\n```simulation\\nname: aim\\nscene: missile\\nset: thrust=0\\n"
              "vary: kp\\nmeasure: steady_error\\nexercise: " MISSILE "\\n```\\n' >a.md;"
              "$MECHTUTOR workspace mechtutor/workspace");
    answer_write("mechtutor/workspace/exercises/motors/" MISSILE ".c", MISSILE, body);
    return shell_run("echo e | $MECHTUTOR open a.md --plain --ascii %s", options).out;
}

START_TEST(the_tutor_plays_the_worst_case_beside_the_reference)
{
    const char *said = strstr(visit(PD(0.125), ""), "The run is your worst case");
    ck_assert_ptr_nonnull(said);
    ck_assert_double_eq_tol(number_after(said, "steady error: "), 0.16, 0.002);
    ck_assert_double_lt(number_after(said, "the reference run gives "), 0.01);
}
END_TEST

static double best_accuracy(const char *said)
{
    ASSERT_HAS(said, "Your best");
    return number_after(strstr(said, "Your best"), "accuracy ");
}

START_TEST(the_best_attempt_survives_restarts_and_worse_ones)
{
    ck_assert_ptr_null(strstr(visit("return 0;", ""), "Your best"));
    ck_assert_double_eq_tol(best_accuracy(visit(PD(0.08), "")), 0.02 / 0.08, 0.003);
    ck_assert_double_eq_tol(best_accuracy(visit(PD(0.125), "")), 0.02 / 0.125, 0.003);
    ck_assert_double_eq_tol(best_accuracy(visit(PD(0.08), "")), 0.02 / 0.125, 0.003);
    double passed = best_accuracy(visit(PID, ""));
    ck_assert_double_lt(passed, 0.01);
    ck_assert_double_eq(best_accuracy(visit(PD(0.125), "")), passed);
    ck_assert_double_eq(best_accuracy(visit("return NAN;", "")), passed);
    ck_assert_double_eq(best_accuracy(visit("not C", "")), passed);
}
END_TEST

// The first has a lower sum than any pass could, but is late. The others cannot be read.
START_TEST(a_pass_replaces_a_miss_or_a_damaged_best)
{
    static const char *const kept[] = {"time=2.6 accuracy=0 effort=0", "time=0 accuracy=0",
                                       "time=-9 accuracy=0 effort=0", "time=nan accuracy effort="};
    shell_run("mkdir -p mechtutor; printf 'mechtutor-progress 1\\na aim best." MISSILE
              " %s\\n' >mechtutor/progress",
              kept[_i]);
    ck_assert_double_gt(best_accuracy(visit(PID, "")), 0);
    ck_assert_str_eq(shell_run("grep -c ' best[.]' mechtutor/progress").out, "1\n");
}
END_TEST

START_TEST(restricted_mode_runs_no_controller)
{
    ck_assert_ptr_null(strstr(visit(PID, "--restricted"), "Passed"));
    ASSERT_HAS(visit(PID, ""), "Passed all 3 goals");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_steady_error_is_the_disturbance_over_kp);
    tcase_add_test(cases, effort_adds_up_the_torque_really_given);
    tcase_add_test(cases, the_model_arm_goes_little_past_its_goal);
    tcase_add_test(cases, each_figure_is_the_worst_of_the_cases_run_alone);
    tcase_add_loop_test(cases, the_seed_changes_nothing, 0, 2);
    tcase_add_test(cases, a_recording_of_every_fixed_case_earns_nothing);
    tcase_add_test(cases, memory_and_statics_start_afresh_in_each_run);
    tcase_add_test(cases, a_crash_in_a_later_case_is_explained);
    tcase_add_loop_test(cases, a_custom_controller_leaves_the_gains_out, 0, 2);
    tcase_add_test(cases, the_tutor_plays_the_worst_case_beside_the_reference);
    tcase_add_test(cases, the_best_attempt_survives_restarts_and_worse_ones);
    tcase_add_loop_test(cases, a_pass_replaces_a_miss_or_a_damaged_best, 0, 4);
    tcase_add_test(cases, restricted_mode_runs_no_controller);
}
