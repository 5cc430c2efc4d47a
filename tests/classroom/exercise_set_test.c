// Workspaces and marking take any set of exercises, and not only the one that is built in.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/grading/grading.h"
#include "classroom/grading/reports.h"
#include "classroom/workspace/workspace.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

START_TEST(a_set_made_at_run_time_is_handed_out_and_marked)
{
    const struct exercise *items[] = {answer_exercise("snell"), answer_exercise("thrust")};
    struct exercise_set exercises = {items, COUNT(items)};
    struct error error;
    ck_assert_int_eq(workspace_make(exercises, "class/ann", true, &error), 2);
    answer_write("class/ann/exercises/missile/thrust.c", "thrust", "return (vec2){1, 1};");
    ASSERT_HAS(shell_run("env -u MAKEFLAGS make -s -C class/ann check").out, "Score: 1 of 2");

    struct cohort cohort = {.exercises = exercises};
    ck_assert(cohort_find(&cohort, "class", NULL, &error));
    struct grading grading = {.chosen = mem_alloc(2, sizeof(bool)), .jobs = 1};
    ck_assert(exercise_choose(exercises, grading.chosen, "snell missile", &error));
    ck_assert_int_lt(exercise_find(exercises, "bearing", &error), 0);
    ck_assert_msg(grading_run(&grading, &cohort, &error) &&
                      reports_write_csv("marks.csv", &cohort, &(struct kept_files){0}, &error),
                  "%s", error.text);
    ASSERT_HAS(shell_run("cat marks.csv").out,
               "student,total,out_of,snell,thrust,notes\nann,1,2,1,0,");
    cohort_free(&cohort);
    grading_free(&grading);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_set_made_at_run_time_is_handed_out_and_marked);
}
