// Runs exports.js, and gives it the solution of every challenge in the course.
#include "lesson/goals.h"
#include "matter/node.h"
#include "support/shipped.h"

static void write_solutions(FILE *out, const struct lesson *lesson)
{
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++)
        if (step->challenge && step->setup.scene->program) {
            struct setup setup = step->setup;
            struct buf command = {0};
            change_apply(&step->challenge->solution, &setup);
            setup_add_command(&command, &setup);
            fprintf(out, "%s\n", command.data);
            buf_free(&command);
        }
}

START_TEST(the_programs_agree_with_the_tutor)
{
    struct course course;
    shipped_load(&course);
    FILE *out = fopen("solutions", "w");
    ck_assert_ptr_nonnull(out);
    for (int i = 0; i < course.count; i++)
        write_solutions(out, course.lessons[i]);
    ck_assert_int_eq(fclose(out), 0);
    course_free(&course);
    node_check("exports.js solutions \"${MATTER_RANDOM_CASES:-8}\"");
}
END_TEST

void test_add_cases(TCase *cases)
{
    node_need();
    tcase_set_timeout(cases, 600);
    tcase_add_test(cases, the_programs_agree_with_the_tutor);
}
