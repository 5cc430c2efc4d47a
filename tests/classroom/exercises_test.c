// Every exercise: its starter, its solution, other right answers and typical wrong ones.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/workspace/material.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define IK_COSINE "double c = (vec2_dot(target, target) - l1 * l1 - l2 * l2) / (2 * l1 * l2);"
#define IK_REST \
    "return (struct joints){atan2(target.y, target.x) - atan2(l2 * sin(e), l1 + l2 * cos(e)), e};"
#define JOINTS(wrap) \
    "double s = kp * " wrap "(target.shoulder - angle.shoulder) - kd * spin.shoulder," \
    "e = kp * " wrap "(target.elbow - angle.elbow) - kd * spin.elbow;"
#define CHAIN(joints, sign) \
    "for (int i = 0; i < links; i++) torque[i] = 0;" \
    "for (int i = 0; i < " joints "; i++) {" \
    "double m = kp * (target[i] - angle[i + 1] + angle[i]) " sign " kd * (spin[i + 1] - spin[i]);"
#define GOAL_ERROR "double e = law_bearing(position, goal) - heading;"
#define WRAPPED_ERROR GOAL_ERROR "e = law_wrap_angle(e);"
#define FILTERED(rate, value) \
    "static double held; held += " rate " * (" value " - held); return held;"
#define AIM(point) \
    "double e = law_wrap_angle(law_bearing(chase.position, " point ") - chase.heading);"
#define LEAD \
    AIM("vec2_add(chase.target, vec2_scale(vec2_sub(chase.target_velocity, chase.velocity), " \
        "0.6))")

// A NULL mistake means that the answer is right, by a method other than the reference's.
// clang-format off
static const struct {
    const char *exercise, *mistake, *body;
} answers[] = {
    {"damper_torque", "flipped sign", "return damping * (spin - base_spin);"},
    {"damper_torque", "base's spin left out", "return -damping * spin;"},
    {"damper_torque", "constant factor", "return -damping * (spin - base_spin) / 60;"},
    {"reduced_inertia", "inertias added", "return inertia_a + inertia_b;"},
    {"reduced_inertia", "infinity over infinity", "return inertia_a * inertia_b / (inertia_a + inertia_b);"},
    {"clamp_torque", "negative limit", "double m = inertia * relative_spin / dt; return fmax(-m, fmin(torque, m));"},
    {"clamp_torque", "limit 16.67 times too loose",
     "double m = 1000.0 / 60 * inertia * fabs(relative_spin) / dt; return fmax(-m, fmin(torque, m));"},
    {"euler_step", "old velocity used",
     "return (struct motion){now.position + now.velocity * dt, now.velocity * (1 - air_drag * dt) + acceleration * dt};"},
    {"euler_step", "drag per step, not per second",
     "double v = now.velocity * (1 - air_drag) + acceleration * dt; return (struct motion){now.position + v * dt, v};"},
    {"bearing", "swapped atan2 arguments", "return atan2(to.x - from.x, to.y - from.y);"},
    {"bearing", "atan for atan2", "return atan((to.y - from.y) / (to.x - from.x));"},
    {"bearing", "degrees for radians", "return atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;"},
    {"bearing", "wrong answer", "return 4.65e-310;"},
    {"bearing", "wrong answer", "return 1e-9;"},
    {"wrap_angle", "no wrap", "return angle;"},
    {"wrap_angle", "fmod of a negative number", "return fmod(angle + M_PI, 2 * M_PI) - M_PI;"},
    {"wrap_angle", NULL, "while (angle > 3.14159) angle -= 6.28318; while (angle < -3.14159) angle += 6.28318; return angle;"},
    {"pd_torque", "flipped sign on D", "return kp * error + kd * spin;"},
    {"pd_torque", "no D term", "return kp * error;"},
    {"thrust", "sin and cos swapped", "return (vec2){thrust * sin(heading), thrust * cos(heading)};"},
    {"thrust", "degrees for radians", "return vec2_polar(thrust, heading * M_PI / 180);"},
    {"wrap_angle", "nearly right", "while (angle > 3.14) angle -= 6.28; while (angle < -3.14) angle += 6.28; return angle;"},
    {"intercept", "velocity ignored",
     "double e = law_wrap_angle(law_bearing(chase.position, chase.target) - chase.heading);"
     "return (struct controls){kp * e - kd * chase.spin, 1};"},
    {"intercept", "flipped sign",
     "double e = law_wrap_angle(chase.heading - law_bearing(chase.position, chase.target));"
     "return (struct controls){kp * e - kd * chase.spin, 1};"},
    {"intercept", NULL,
     "vec2 lead = vec2_scale(vec2_sub(chase.target_velocity, chase.velocity), 0.6);"
     "double e = law_wrap_angle(law_bearing(chase.position, vec2_add(chase.target, lead)) - chase.heading);"
     "return (struct controls){kp * e - kd * chase.spin, cos(e)};"},
    {"intercept", "no damping", LEAD "return (struct controls){kp * e, 1};"},
    {"intercept", "target's velocity ignored",
     AIM("vec2_sub(chase.target, vec2_scale(chase.velocity, 0.6))") "return (struct controls){kp * e - kd * chase.spin, cos(e)};"},
    // These fail for want of throttle. A limit, a filter or a spin found by differences is no fault.
    {"intercept", "wrong answer", LEAD "return (struct controls){fmax(-0.005, fmin(kp * e - kd * chase.spin, 0.005)), 0.01};"},
    {"intercept", "wrong answer", LEAD "static double t; t += 0.3 * (kp * e - kd * chase.spin - t); return (struct controls){t, 0.01};"},
    {"intercept", "wrong answer",
     LEAD "static double last; double spin = (chase.heading - last) * 120; last = chase.heading;"
     "return (struct controls){kp * e - kd * spin, 0.01};"},
    {"forward_kinematics", "angles not added", "return vec2_add(vec2_polar(l1, angle.shoulder), vec2_polar(l2, angle.elbow));"},
    {"forward_kinematics", "upper arm left out", "return vec2_polar(l2, angle.shoulder + angle.elbow);"},
    {"inverse_kinematics", "acos outside its domain", IK_COSINE "double e = elbow_up ? -acos(c) : acos(c);" IK_REST},
    {"inverse_kinematics", "elbow_up ignored", IK_COSINE "double e = acos(fmax(-1, fmin(c, 1)));" IK_REST},
    {"inverse_kinematics", NULL, IK_COSINE "double e = (elbow_up ? -1 : 1) * acos(fmax(-1, fmin(c, 1)));" IK_REST},
    {"joint_pd", "missing reaction torque", JOINTS("law_wrap_angle") "return (struct link_torques){s, e};"},
    {"joint_pd", "no wrap", JOINTS("") "return (struct link_torques){s - e, e};"},
    {"gravity_torque", "forearm not carried",
     "return (struct joints){m1 * gravity * l1 / 2 * cos(angle.shoulder), m2 * gravity * l2 / 2 * cos(angle.shoulder + angle.elbow)};"},
    {"gravity_torque", "weight at the end",
     "double e = m2 * gravity * l2 * cos(angle.shoulder + angle.elbow);"
     "return (struct joints){(m1 + m2) * gravity * l1 * cos(angle.shoulder) + e, e};"},
    {"launch_vacuum", "flipped sign on gravity",
     "return (vec2){target.x / flight_time, target.y / flight_time - gravity * flight_time / 2};"},
    {"launch_vacuum", "gravity 278 times too small",
     "return (vec2){target.x / flight_time, target.y / flight_time + gravity / 277.8 * flight_time / 2};"},
    {"launch_drag", "drag left out", "return law_launch_vacuum(target, flight_time, gravity);"},
    {"launch_drag", "steps left out",
     "double c = (1 - exp(-air_drag * flight_time)) / air_drag;"
     "return (vec2){target.x / c, (target.y + gravity * (flight_time - c) / air_drag) / c};"},
    {"launch_drag", NULL,
     "vec2 v = {0, 0}; for (int i = 0; i < 60; i++) { struct motion x = {0, v.x}, y = {0, v.y};"
     "for (double t = 0; t < flight_time; t += dt) x = law_euler_step(x, 0, air_drag, dt), y = law_euler_step(y, -gravity, air_drag, dt);"
     "v.x += (target.x - x.position) / flight_time; v.y += (target.y - y.position) / flight_time; } return v;"},
    {"snell", "index on the wrong side", "return asin(n_water * sin(angle_in_air));"},
    {"snell", "angles for sines", "return angle_in_air / n_water;"},
    {"snell", NULL, "float s = sinf(angle_in_air) / n_water; return atanf(s / sqrtf(1 - s * s));"},
    {"impact", "masses left out", "return vec2_scale(vec2_add(velocity_a, velocity_b), 0.5);"},
    {"impact", "second body's momentum left out", "return vec2_scale(velocity_a, mass_a / (mass_a + mass_b));"},
    {"serpenoid", "hertz for rad/s", "return amplitude * sin(2 * M_PI * frequency * time + joint * phase) + steer;"},
    {"serpenoid", "flipped sign on the phase", "return amplitude * sin(frequency * time - joint * phase) + steer;"},
    {"chain_torques", "missing reaction torque", CHAIN("links - 1", "-") "torque[i + 1] += m; }"},
    {"chain_torques", "flipped sign on D", CHAIN("links - 1", "+") "torque[i + 1] += m; torque[i] -= m; }"},
    {"chain_torques", "one joint too many", CHAIN("links", "-") "torque[i + 1] += m; torque[i] -= m; }"},
    {"lateral_drag", "drag in every direction", "return vec2_scale(velocity, -mass * lateral_drag);"},
    {"lateral_drag", "drag along the link", "return vec2_scale(axis, -mass * lateral_drag * vec2_dot(velocity, axis));"},
    {"steer_to_goal", "no wrap", GOAL_ERROR "return fmax(-0.25, fmin(0.4 * e, 0.25));"},
    {"steer_to_goal", "flipped sign", GOAL_ERROR "return -fmax(-0.25, fmin(law_wrap_angle(e), 0.25));"},
    {"steer_to_goal", NULL, GOAL_ERROR "return sin(e) > 0 ? 0.2 : -0.2;"},
    {"steer_to_goal", "turns too gently", WRAPPED_ERROR "return 0.2 * e;"},
    {"steer_to_goal", "turns too gently", WRAPPED_ERROR "return 0.1 * e;"},
    {"steer_to_goal", "turns too gently", WRAPPED_ERROR "return e / 9;"},
    {"steer_to_goal", "turns too gently", WRAPPED_ERROR "return 0.2 * tanh(e);"},
    {"steer_to_goal", "turns too gently", WRAPPED_ERROR FILTERED("0.1", "0.1 * e")},
    {"steer_to_goal", NULL, WRAPPED_ERROR FILTERED("0.5", "fmax(-0.25, fmin(0.4 * e, 0.25))")},
    {"steer_to_goal", "wrong answer", WRAPPED_ERROR FILTERED("0.01", "fmax(-0.25, fmin(0.4 * e, 0.25))")},
    {"steer_to_goal", "too much bend", WRAPPED_ERROR "return 3 * e;"},
    {"steer_to_goal", "heading ignored", "return 0.3 * law_bearing(position, goal);"},
    {"steer_to_goal", "position ignored", "return 0.3 * law_wrap_angle(atan2(goal.y, goal.x) - heading);"},
    {"steer_to_goal", "swapped atan2 arguments",
     "return 0.3 * law_wrap_angle(atan2(goal.x - position.x, goal.y - position.y) - heading);"},
};
// clang-format on

START_TEST(starters_compile_cleanly_and_score_nothing)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const struct exercise *exercise = exercise_list[i];
        struct verdict verdict = answer_mark_source(exercise->name, material_starter(exercise), 1);
        ck_assert_msg(verdict.standing == STANDING_UNTOUCHED && verdict.score == 0 &&
                          !strstr(verdict.report, "warn"),
                      "%s: %s", exercise->name, verdict.report);
    }
}
END_TEST

START_TEST(solutions_pass_with_any_seed)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        char *solved = material_solved(exercise_list[i]);
        for (uint64_t seed = 1; seed <= 3; seed++) {
            struct verdict verdict = answer_mark_source(exercise_list[i]->name, solved, seed);
            ck_assert_msg(verdict.standing == STANDING_PASSED && verdict.score == 1 &&
                              !strstr(verdict.report, "warn"),
                          "%s: %s", exercise_list[i]->name, verdict.report);
        }
        free(solved);
    }
}
END_TEST

START_TEST(mistakes_are_named_and_other_methods_pass)
{
    struct buf wrong = {0};
    for (int i = 0; i < COUNT(answers); i++) {
        struct verdict verdict = answer_mark(answers[i].exercise, answers[i].body);
        const char *mistake = answers[i].mistake;
        if (mistake ? verdict.standing != STANDING_WRONG || strcmp(verdict.mistake, mistake) != 0
                    : verdict.standing != STANDING_PASSED)
            buf_addf(&wrong, "\n%s, %s: %.300s", answers[i].exercise, mistake ? mistake : "right",
                     verdict.report);
    }
    ck_assert_msg(wrong.length == 0, "%.3000s", buf_text(&wrong));
}
END_TEST

// A bend of 0.14 only just turns the snake enough.
START_TEST(a_borderline_controller_gets_one_mark_whatever_the_seed)
{
    static const char source[] =
        "#include \"laws/laws.h\"\n"
        "double law_steer_to_goal(vec2 position, double heading, vec2 goal) {" WRAPPED_ERROR
        "return fmax(-0.14, fmin(e, 0.14)); }";
    for (uint64_t seed = 1; seed <= 5; seed++)
        ck_assert_double_eq(answer_mark_source("steer_to_goal", source, seed).score, 1);
}
END_TEST

// Like a recording, it knows only the fixed course, which is every other trip.
START_TEST(the_fixed_course_alone_is_not_enough)
{
    struct verdict verdict = answer_mark("steer_to_goal", WRAPPED_ERROR
                                         "static double last; static int trip;"
                                         "trip += goal.x != last; last = goal.x;"
                                         "return trip % 2 ? fmax(-0.25, fmin(0.4 * e, 0.25)) : 0;");
    ck_assert_double_eq(verdict.score, 0);
    ASSERT_HAS(verdict.report, "within 2 m");
}
END_TEST

START_TEST(every_exercise_has_hints_and_two_mistakes_above)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        int mistakes = 0, hints = 0;
        for (int j = 0; j < COUNT(answers); j++)
            mistakes += answers[j].mistake && !strcmp(answers[j].exercise, exercise_list[i]->name);
        for (char *hint; (hint = material_hint(exercise_list[i], hints)); hints++)
            free(hint);
        ck_assert_int_ge(mistakes, 2);
        ck_assert_int_eq(hints, 3);
    }
}
END_TEST

START_TEST(a_failure_shows_its_case_and_earns_part_marks)
{
    struct verdict verdict =
        answer_mark("damper_torque", "printf(\"base %g\\n\", base_spin); return -damping * spin;");
    ck_assert_double_eq(verdict.score, 0.5);
    const char *labels[] = {"damping ", ", spin ", "base_spin ", "expected ", "got ", "  base "};
    double value[COUNT(labels)];
    for (int i = 0; i < COUNT(labels); i++) {
        ASSERT_HAS(verdict.report, labels[i]);
        value[i] = strtod(strstr(verdict.report, labels[i]) + strlen(labels[i]), NULL);
    }
    ck_assert_double_eq_tol(value[3], -value[0] * (value[1] - value[2]), 1e-3);
    ck_assert_double_eq_tol(value[4], -value[0] * value[1], 1e-3);
    ck_assert_double_eq(value[5], value[2]);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, starters_compile_cleanly_and_score_nothing);
    tcase_add_test(cases, solutions_pass_with_any_seed);
    tcase_add_test(cases, mistakes_are_named_and_other_methods_pass);
    tcase_add_test(cases, a_borderline_controller_gets_one_mark_whatever_the_seed);
    tcase_add_test(cases, the_fixed_course_alone_is_not_enough);
    tcase_add_test(cases, every_exercise_has_hints_and_two_mistakes_above);
    tcase_add_test(cases, a_failure_shows_its_case_and_earns_part_marks);
}
