// The real program on a real pty, through every step of every lesson, and an exercise.
#include "base/mem.h"
#include "lesson/course.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdlib.h>

static struct course course;

static void take_step(struct pty *pty, const struct lesson *lesson, int index)
{
    const struct step *step = &lesson->steps[index];
    char *place = buf_format("step %d of %d", index + 1, lesson->step_count);
    pty_wait_for(pty, place);
    free(place);
    ck_assert_msg(pty_shows(pty, step->title), "no title in\n%s", pty_text(pty));
    ck_assert_msg(pty_shows(pty, "t = "), "no clock in\n%s", pty_text(pty));
    // A parameter at the top of its slider can only go down.
    const struct param *param = &step->setup.scene->params[step->vary[0]];
    bool at_top = !param->choices && step->setup.params[step->vary[0]] >= param->teaching.high;
    pty_type(pty, step->prediction ? "1" : at_top ? PTY_LEFT : PTY_RIGHT);
    pty_wait_for(pty, "→");
    pty_type(pty, "u");
    pty_wait_for(pty, "is back at");
    pty_type(pty, "n");
}

START_TEST(every_step_runs_and_takes_a_change)
{
    const struct lesson *lesson = course.lessons[_i];
    struct pty *pty = pty_start((struct pty_options){0}, "$MECHTUTOR");
    pty_wait_for(pty, "Enter start");
    for (int i = 0; i < _i; i++)
        pty_type(pty, PTY_DOWN);
    pty_type(pty, "\r");
    for (int i = 0; i < lesson->step_count; i++)
        take_step(pty, lesson, i);
    pty_wait_for(pty, "That was the last step");
    pty_quit(pty);
}
END_TEST

static void save_answer(const char *body)
{
    shell_run("echo '#include \"laws/laws.h\"\n#include <stdio.h>\n"
              "double law_damper_torque(double c, double w, double b) { %s }' >answer.c",
              body);
}

// With c = 1, twice the torque gives a time constant of I / 2 = 0.826 s.
START_TEST(the_learners_function_is_checked_and_drives_the_run)
{
    static const char *const later[][2] = {
        {"for (;;) {}", "endless loop"},
        {"return *(volatile double *)0;", "crashed"},
        {"puts(\"\\\\033[2J\"); return -c * (w - b);", "?[2J"},
    };
    save_answer("return -2 * c * (w - b);");
    struct pty *pty =
        pty_start((struct pty_options){.width = 120, .height = 40},
                  "VISUAL='cp answer.c' $MECHTUTOR open \"$MECHTUTOR_DATA/tests/tui/sample.md\"");
    pty_wait_for(pty, "e exercise");
    pty_type(pty, "e");
    pty_wait_for(pty, "Your function drives the run.");
    ck_assert_msg(pty_shows(pty, "Not yet") && pty_shows(pty, "1.65 0.826"), "%s", pty_text(pty));
    for (int i = 0; i < COUNT(later); i++) {
        save_answer(later[i][0]);
        shell_run("cp answer.c mechtutor/workspace/exercises/damper/damper_torque.c");
        pty_wait_for(pty, later[i][1]);
    }
    ck_assert_msg(pty_shows(pty, "Passed"), "%s", pty_text(pty));
    pty_quit(pty);
    ck_assert_int_eq(shell_run("grep 'exercise passed' mechtutor/progress").status, 0);
}
END_TEST

START_TEST(an_exercise_says_how_its_run_differs_from_the_steps)
{
    static const char *const cases[][3] = {
        {"clamp_torque", "runs with clamp = exact", "> clamp exact"},
        {"snell", "The fault does not show in this run", "> clamp off"},
    };
    shell_run("printf '## A\\n```simulation\\nvary: clamp\\nexercise: %s\\n```' >damper.md",
              cases[_i][0]);
    struct pty *pty =
        pty_start((struct pty_options){.width = 120, .height = 40}, "$MECHTUTOR open damper.md");
    pty_wait_for(pty, "e exercise");
    pty_type(pty, "E");
    pty_wait_for(pty, "Not started");
    pty_wait_for(pty, cases[_i][1]);
    pty_wait_for(pty, cases[_i][2]);
    pty_quit(pty);
}
END_TEST

START_TEST(with_no_compiler_the_lesson_goes_on)
{
    struct pty *pty =
        pty_start((struct pty_options){0},
                  "CC=no-such-cc $MECHTUTOR open \"$MECHTUTOR_DATA/tests/tui/sample.md\"");
    pty_wait_for(pty, "e exercise");
    pty_type(pty, "E");
    pty_wait_for(pty, "need a C compiler");
    pty_type(pty, "n");
    pty_wait_for(pty, "step 2 of");
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    shipped_load(&course);
    tcase_add_test(cases, the_learners_function_is_checked_and_drives_the_run);
    tcase_add_loop_test(cases, an_exercise_says_how_its_run_differs_from_the_steps, 0, 2);
    tcase_add_test(cases, with_no_compiler_the_lesson_goes_on);
    tcase_add_loop_test(cases, every_step_runs_and_takes_a_change, 0,
                        course.count > 5 ? course.count : 5);
}
