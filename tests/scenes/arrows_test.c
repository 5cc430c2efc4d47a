// Presses each arrow three times, on each parameter on offer, at every step of the course.
#include "base/mem.h"
#include "lesson/course.h"
#include "sim/warnings.h"
#include "support/suite.h"
#include "tutor/tutor.h"

#include <string.h>

static const char *const about_blowing_up[][2] = {
    {"damper", "blow-up"},    {"damper", "clamp"},       {"missile", "time-step"},
    {"arm", "blow-up"},       {"snake", "mend"},         {"timestep", "unstable"},
    {"timestep", "cheapest"}, {"timestep", "free-play"},
};

static bool may_blow_up(const struct tutor *tutor)
{
    for (int i = 0; i < COUNT(about_blowing_up); i++)
        if (strcmp(about_blowing_up[i][0], tutor->lesson->name) == 0 &&
            strcmp(about_blowing_up[i][1], tutor->step->name) == 0)
            return true;
    return false;
}

// Adds the first run that is unstable, if one is.
static void press_three_times(struct tutor *tutor, int offered, int direction, struct buf *unstable)
{
    tutor_reset_step(tutor);
    tutor_choose(tutor, offered - tutor->chosen);
    for (int presses = 0; presses <= 3 && unstable->length == 0; presses++) {
        if (presses > 0)
            tutor_nudge(tutor, direction);
        tutor_work(tutor, INFINITY);
        if (warnings_of(&tutor->current, &tutor->now.outcome).unstable)
            setup_add_command(unstable, &tutor->current);
    }
}

static void press_through(struct lesson *lesson)
{
    struct tutor tutor = {0};
    tutor_open(&tutor, NULL, lesson, 0);
    for (int step = 0; step < lesson->step_count; step++) {
        struct buf unstable = {0};
        tutor_go(&tutor, step);
        for (int i = 0; i < 2 * tutor.step->vary_count; i++)
            press_three_times(&tutor, i / 2, i % 2 ? 1 : -1, &unstable);
        ck_assert_msg((unstable.length > 0) == may_blow_up(&tutor), "%s %s: %s", lesson->name,
                      tutor.step->name, unstable.length ? unstable.data : "never blows up");
        buf_free(&unstable);
    }
    tutor_close(&tutor);
}

START_TEST(only_a_step_about_blowing_up_does_so_within_three_presses)
{
    struct course course;
    course_load(&course);
    ck_assert_int_ge(course.count, 6);
    for (int i = 0; i < course.count; i++) {
        struct error error;
        press_through(lesson_load(course.lessons[i]->path, &error));
    }
    course_free(&course);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, only_a_step_about_blowing_up_does_so_within_three_presses);
}
