// Every exercise: its starter, its solution, other right answers and typical wrong ones.
#include "base/file.h"
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/workspace/material.h"
#include "support/suite.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define WRAPPED_ERROR "double e = law_wrap_angle(law_bearing(position, goal) - heading);"

START_TEST(starters_compile_cleanly_and_score_nothing)
{
    for (int i = 0; i < exercise_set_built_in().count; i++) {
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
    for (int i = 0; i < exercise_set_built_in().count; i++) {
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

static char *read_samples(const struct exercise *exercise)
{
    char *pattern = buf_format("%s/lessons/*/exercises/%s/samples.txt", getenv("MECHTUTOR_DATA"),
                               exercise->name);
    glob_t found;
    ck_assert_msg(glob(pattern, 0, NULL, &found) == 0, "no %s", pattern);
    struct buf text = {0};
    struct error error;
    buf_add(&text, "\n");
    ck_assert_msg(file_read(found.gl_pathv[0], 1 << 20, &text, &error), "%s", error.text);
    globfree(&found);
    free(pattern);
    return buf_take(&text);
}

// The heading is "right", or the mistake that has to be named. After ", with marks" the answer has
// to earn half marks or more. Returns whether the sample is a wrong answer.
static bool check_sample(const char *name, char *heading, const char *body)
{
    struct verdict verdict = answer_mark(name, body);
    char *with_marks = strstr(heading, ", with marks");
    if (with_marks) {
        *with_marks = '\0';
        ck_assert_msg(verdict.score >= 0.5 && verdict.score < 1, "%s earns %g: %s", name,
                      verdict.score, verdict.report);
    }
    bool right = strcmp(heading, "right") == 0;
    ck_assert_msg(right ? verdict.standing == STANDING_PASSED
                        : verdict.standing == STANDING_WRONG && !strcmp(verdict.mistake, heading),
                  "%s, %s: %s", name, heading, verdict.report);
    return !right;
}

START_TEST(mistakes_are_named_and_other_methods_pass)
{
    char *text = read_samples(exercise_list[_i]);
    int mistakes = 0;
    for (char *next = strstr(text, "\n== "); next;) {
        char *heading = next + strlen("\n== "), *body = strchr(heading, '\n');
        *body++ = '\0';
        next = strstr(body, "\n== ");
        if (next)
            *next = '\0';
        mistakes += check_sample(exercise_list[_i]->name, heading, body);
    }
    ck_assert_int_ge(mistakes, 2);
    free(text);
}
END_TEST

START_TEST(a_rounded_pi_is_told_about_M_PI_with_any_cases)
{
    char *source =
        answer_source("wrap_angle", "while (angle > 3.14) angle -= 6.28;"
                                    "while (angle < -3.14) angle += 6.28; return angle;");
    for (uint64_t seed = 1; seed <= 8; seed++) {
        struct verdict verdict = answer_mark_source("wrap_angle", source, seed);
        ASSERT_HAS(verdict.report, "M_PI");
        ck_assert_double_eq(verdict.score, (1 + 3 * 0.5) / 4);
    }
    free(source);
}
END_TEST

START_TEST(single_precision_is_enough)
{
    char *solved = material_solved(exercise_list[_i]);
    for (char *at = strstr(solved, "\n{\n"); (at = strstr(at, "double "));)
        for (const char *letter = "float  "; *letter; letter++)
            *at++ = *letter;
    struct verdict verdict = answer_mark_source(exercise_list[_i]->name, solved, 1);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s", verdict.report);
    free(solved);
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

START_TEST(every_exercise_has_three_hints)
{
    for (int i = 0; i < exercise_set_built_in().count; i++) {
        int hints = 0;
        for (char *hint; (hint = material_hint(exercise_list[i], hints)); hints++)
            free(hint);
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
    tcase_add_loop_test(cases, mistakes_are_named_and_other_methods_pass, 0,
                        exercise_set_built_in().count);
    tcase_add_test(cases, a_rounded_pi_is_told_about_M_PI_with_any_cases);
    tcase_add_loop_test(cases, single_precision_is_enough, 0, exercise_set_built_in().count);
    tcase_add_test(cases, a_borderline_controller_gets_one_mark_whatever_the_seed);
    tcase_add_test(cases, the_fixed_course_alone_is_not_enough);
    tcase_add_test(cases, every_exercise_has_three_hints);
    tcase_add_test(cases, a_failure_shows_its_case_and_earns_part_marks);
}
