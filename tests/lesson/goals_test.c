#include "lesson/goals.h"

#include "base/mem.h"
#include "lesson/sample.h"
#include "support/suite.h"

#include <math.h>

enum { UP, DOWN, SAME, NONE = -1 };

static const struct {
    double before, now;
    int choice;
} moves[] = {
    {100, 102.1, UP},   {100, 101.9, SAME}, {100, 98.1, SAME}, {100, 97.9, DOWN}, {-100, -97, UP},
    {-100, -103, DOWN}, {0, 1e-15, SAME},   {0, 0.001, UP},    {1, NAN, NONE},    {NAN, 1, NONE},
};

START_TEST(the_usual_choices_part_at_two_per_cent)
{
    struct lesson *lesson =
        sample_lesson(COASTING PREDICT("question: Q\nchange: damping=2\nwatch: spin"));
    const struct step *step = lesson->steps;
    struct outcome before = {0}, now = {0};
    before.final[step->prediction->watch] = moves[_i].before;
    now.final[step->prediction->watch] = moves[_i].now;
    ck_assert_int_eq(prediction_right_choice(step->prediction,
                                             (struct trial){&step->setup, &before},
                                             (struct trial){&step->setup, &now}),
                     moves[_i].choice);
    lesson_free(lesson);
}
END_TEST

START_TEST(goals_follow_the_run_and_keep_a_mystery)
{
    struct lesson *lesson = sample_lesson(COASTING CHALLENGE(
        "task: T\nmystery: damping=3\ngoal: 1 > time_constant\n"
        "goal: abs(time_constant - inertia / mystery.damping) < 0.01\nlabel: L"));
    const struct challenge *challenge = lesson->steps->challenge;
    struct setup setup = lesson->steps->setup;
    struct outcome outcome = outcome_run(&setup);
    struct trial trial = {&setup, &outcome};
    double value = 0;
    ck_assert(!goal_is_met(challenge, 0, trial));
    ck_assert_str_eq(goal_figure(challenge, 0, trial, &value)->name, "time_constant");
    ck_assert_double_eq_tol(value, 1.6525, 0.01);
    ck_assert_ptr_null(goal_figure(challenge, 1, trial, &value));

    change_apply(&challenge->solution, &setup);
    outcome = outcome_run(&setup);
    ck_assert(challenge_is_met(challenge, trial));
    outcome.diverged = true;
    ck_assert(!goal_is_met(challenge, 0, trial));
    lesson_free(lesson);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, the_usual_choices_part_at_two_per_cent, 0, COUNT(moves));
    tcase_add_test(cases, goals_follow_the_run_and_keep_a_mystery);
}
