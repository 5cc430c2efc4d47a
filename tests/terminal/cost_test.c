// The bytes that every step of every lesson writes at 80x24, as it opens and after a change.
// The log has the figures.
#include "base/clock.h"
#include "lesson/course.h"
#include "support/pty.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

static struct course course;
static const double BUDGET = 6000, SECONDS = 4;
enum { MOST_STEPS = 40 };

// All at once, since they mostly sleep.
static void watch_all(struct pty *const *ptys, int count, double seconds)
{
    for (double end = clock_now() + seconds; clock_now() < end; poll(NULL, 0, 2))
        for (int i = 0; i < count; i++)
            pty_watch(ptys[i], 0);
}

START_TEST(every_step_keeps_to_6_kb_a_second)
{
    struct pty *ptys[MOST_STEPS] = {0};
    const struct lesson *lesson = course.lessons[_i / 2];
    bool ghosts = _i % 2;
    const char *name = lesson->name;
    int count = lesson->step_count;
    ck_assert_int_le(count, MOST_STEPS);
    for (int i = 0; i < count; i++)
        ptys[i] = pty_start((struct pty_options){0}, "\"$MECHTUTOR\" open %s %d", name, i + 1);
    for (int i = 0; i < count; i++)
        pty_wait_for(ptys[i], "q quit");
    for (int i = 0; ghosts && i < count; i++)
        pty_type(ptys[i], lesson->steps[i].prediction ? "1" : "ll");
    watch_all(ptys, count, 0.5);

    size_t bytes[MOST_STEPS];
    int frames[MOST_STEPS];
    double start = clock_now(), most = 0;
    for (int i = 0; i < count; i++) {
        bytes[i] = ptys[i]->output.length;
        frames[i] = ptys[i]->screen.queries;
        pty_type(ptys[i], "r");
    }
    watch_all(ptys, count, SECONDS);
    double seconds = clock_now() - start;
    for (int i = 0; i < count; i++) {
        double written = (double)(ptys[i]->output.length - bytes[i]);
        int sent = ptys[i]->screen.queries - frames[i];
        printf("%s %d%s: %.0f B/s in %.1f frames a second, %.0f B a frame\n", name, i + 1,
               ghosts ? " changed" : "", written / seconds, sent / seconds,
               written / fmax(sent, 1));
        most = fmax(most, written / seconds);
        pty_quit(ptys[i]);
    }
    fflush(stdout);
    ck_assert_double_gt(most, 0);
    ck_assert_double_le(most, BUDGET);
}
END_TEST

void test_add_cases(TCase *cases)
{
    shipped_load(&course);
    tcase_add_loop_test(cases, every_step_keeps_to_6_kb_a_second, 0, 2 * course.count);
}
