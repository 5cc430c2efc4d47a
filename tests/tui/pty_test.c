// The real program on a real pty, through every step of every lesson.
#include "lesson/course.h"
#include "support/pty.h"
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

void test_add_cases(TCase *cases)
{
    unsetenv("MECHTUTOR_PATH");
    course_load(&course);
    tcase_add_loop_test(cases, every_step_runs_and_takes_a_change, 0,
                        course.count > 5 ? course.count : 5);
}
