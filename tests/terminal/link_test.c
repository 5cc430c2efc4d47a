// The frame rate through slow and long links, in real time. A busy host drops frames too, so this
// runs alone.
#include "base/clock.h"
#include "support/suite.h"
#include "support/swing.h"

#include <math.h>
#include <stdio.h>

static const struct pty_options SLOW = {.rate = 3000, .round_trip = 0.3};

// Large, and in Braille, so that 30 frames a second are more than the slow link can carry.
static struct pty *start_large(struct pty_options options)
{
    options.width = 120;
    options.height = 40;
    struct pty *pty = swing_start(options, "", "--glyphs braille");
    pty_type(pty, "=0\r\r"); // undamped, so that it goes round for ever
    return pty;
}

// Whatever it has drawn so far: a mute terminal's frames have no end that can be seen.
static double time_the_pause_key(struct pty *pty)
{
    double start = clock_now();
    pty_type(pty, " ");
    while (!pty_shows(pty, "paused") && clock_now() - start < 60)
        pty_watch(pty, 0.005);
    return clock_now() - start;
}

START_TEST(after_30_s_on_a_slow_link_a_key_shows_within_1_s)
{
    struct pty_options options = SLOW;
    options.mute = _i;
    struct pty *pty = start_large(options);
    double seconds = _i ? 10 : 30, before = (double)pty->output.length;
    pty_watch(pty, seconds);
    double rate = ((double)pty->output.length - before) / seconds, took = time_the_pause_key(pty);
    printf("%s replies: %.0f B/s, and the key showed in %.2f s\n", _i ? "without" : "with", rate,
           took);
    ck_assert_double_lt(took, 1);
    ck_assert_double_gt(swing_time(pty), seconds - 2); // frames were dropped, and not time
    ck_assert_double_gt(rate, 2000);                   // nor was the link left idle
    pty_quit(pty);
}
END_TEST

static double frames_a_second(struct pty *pty, double seconds)
{
    int before = pty->screen.queries;
    double start = clock_now();
    pty_watch(pty, seconds);
    return (pty->screen.queries - before) / (clock_now() - start);
}

// Waiting for each reply would give 3 frames a second. A busy machine only takes frames away, so
// one good second is proof.
START_TEST(a_long_fat_link_gets_a_smooth_picture)
{
    struct pty *pty = start_large((struct pty_options){.round_trip = 0.3});
    pty_type(pty, ">"); // a long run keeps fewer than 30 pictures for each of its seconds
    double best = 0;
    for (int second = 0; second < 30 && best < 27; second++)
        best = fmax(best, frames_a_second(pty, 1));
    ck_assert_double_ge(best, 27);
    pty_quit(pty);
}
END_TEST

START_TEST(fps_sets_the_rate_by_hand)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "--fps 5");
    pty_watch(pty, 0.5);
    double rate = frames_a_second(pty, 2);
    ck_assert_msg(rate > 2 && rate < 6.1, "%.1f frames a second", rate);
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, after_30_s_on_a_slow_link_a_key_shows_within_1_s, 0, 2);
    tcase_add_test(cases, a_long_fat_link_gets_a_smooth_picture);
    tcase_add_test(cases, fps_sets_the_rate_by_hand);
}
