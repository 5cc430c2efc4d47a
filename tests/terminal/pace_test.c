// The pacing rule on simulated links, in simulated time.
#include "base/mem.h"
#include "support/random.h"
#include "support/suite.h"
#include "terminal/host_pace.h"
#include "terminal/link_pace.h"

#include <math.h>

enum { MOST_REPLIES = 8192, FPS = 30, TICKS_A_FRAME = 32 };

struct link {
    double rate, round_trip, jitter;
    bool mute;
    double now, busy_until;
    double replies[MOST_REPLIES]; // when each comes back
    int sent, answered;
    uint64_t seed;
    struct pace pace;
};

struct result {
    double fps, bytes_a_second;
    double lag; // the longest from sending a frame to its being on the screen
};

// Returns how long the frame takes to reach the screen.
static double send_frame(struct link *link, double bytes, bool query)
{
    link->busy_until = fmax(link->busy_until, link->now) + bytes / link->rate;
    pace_sent(&link->pace, link->now, bytes, query);
    if (query && !link->mute)
        link->replies[link->sent++] =
            link->busy_until + link->round_trip + random_between(&link->seed, 0, link->jitter);
    return link->busy_until + link->round_trip / 2 - link->now;
}

static struct result animate(struct link *link, int seconds, double bytes, bool urgent)
{
    struct result result = {0};
    bool due = false;
    if (link->now == 0)
        send_frame(link, 30, true);
    for (int tick = 0; tick < seconds * FPS * TICKS_A_FRAME; tick++) {
        link->now += 1.0 / (FPS * TICKS_A_FRAME);
        for (; link->answered < link->sent && link->replies[link->answered] <= link->now;
             link->answered++)
            pace_replied(&link->pace, link->now);
        due |= tick % TICKS_A_FRAME == 0;
        if (due && pace_delay(&link->pace, link->now, urgent) == 0) {
            result.lag = fmax(result.lag, send_frame(link, bytes, link->pace.answers));
            result.fps += 1.0 / seconds;
            due = false;
        }
    }
    result.bytes_a_second = result.fps * bytes;
    return result;
}

static const double frame_sizes[] = {120, 200, 400, 800};

START_TEST(a_slow_link_is_kept_busy_but_not_queued)
{
    struct link link = {.rate = 3000, .round_trip = 0.3};
    animate(&link, 3, frame_sizes[_i], false);
    struct result result = animate(&link, 60, frame_sizes[_i], false);
    ck_assert_double_gt(result.bytes_a_second, 0.8 * link.rate);
    // Besides the path and its own bytes, a frame waits for little more than half another.
    ck_assert_double_lt(result.lag, 0.15 + 0.15 + 1.5 * frame_sizes[_i] / link.rate);
}
END_TEST

START_TEST(a_long_fat_link_gets_every_frame)
{
    struct link link = {.rate = 1e6, .round_trip = 0.1 + 0.25 * _i, .jitter = 0.05};
    animate(&link, 10, 200, false);
    ck_assert_double_gt(animate(&link, 20, 200, false).fps, 29.5);
}
END_TEST

START_TEST(a_held_key_does_not_flood_the_link)
{
    struct link link = {.rate = 3000, .round_trip = 0.3, .mute = _i};
    animate(&link, 3, 200, false);
    // Of the second that a key is allowed, 0.15 s goes on its way up.
    ck_assert_double_lt(animate(&link, 30, 600, true).lag, 0.85);
}
END_TEST

START_TEST(a_key_jumps_a_full_window_once)
{
    struct link link = {.rate = 3000, .round_trip = 0.3};
    animate(&link, 5, 400, false);
    while (pace_delay(&link.pace, link.now, false) == 0)
        send_frame(&link, 400, true);
    ck_assert_double_eq(pace_delay(&link.pace, link.now, true), 0);
    send_frame(&link, 400, true);
    ck_assert_double_gt(pace_delay(&link.pace, link.now, true), 0);
}
END_TEST

START_TEST(the_pace_follows_a_link_that_changes)
{
    struct link link = {.rate = 1e6, .round_trip = 0.01};
    animate(&link, 5, 200, false);
    link.round_trip = 0.4;
    animate(&link, 20, 200, false);
    ck_assert_double_gt(animate(&link, 5, 200, false).fps, 29);
    link.rate = 2000;
    animate(&link, 5, 200, false);
    ck_assert_double_lt(animate(&link, 20, 200, false).lag, 0.6);
}
END_TEST

START_TEST(without_replies_a_slow_link_still_does_not_queue)
{
    struct link link = {.rate = 3000, .round_trip = 0.3, .mute = true};
    struct result result = animate(&link, 60, frame_sizes[_i], false);
    ck_assert_double_gt(result.bytes_a_second, 0.8 * link.rate);
    ck_assert_double_lt(result.lag, 0.7);
}
END_TEST

START_TEST(without_replies_a_single_key_never_waits)
{
    struct pace pace = {0};
    pace_sent(&pace, 10, 3000, false);
    ck_assert_double_gt(pace_delay(&pace, 10.1, false), 0);
    ck_assert(pace_delay(&pace, 10.1, true) == 0);
    pace_sent(&pace, 10.1, 3000, false);
    ck_assert_double_gt(pace_delay(&pace, 10.13, true), 0);
}
END_TEST

START_TEST(lost_replies_do_not_freeze_the_screen)
{
    struct link link = {.rate = 1e6, .round_trip = 0.01};
    animate(&link, 2, 200, false);
    link.mute = true;
    animate(&link, 1, 200, false);
    link.mute = _i;
    animate(&link, 6, 200, false);
    ck_assert_double_gt(animate(&link, 5, 200, false).fps, link.mute ? 12 : 29);
}
END_TEST

START_TEST(animation_keeps_to_its_budget_by_dropping_frames)
{
    static const struct {
        double bytes;
        int cells;
        double least, most; // B/s
    } cases[] = {
        {100, 80 * 24, 2990, 3010}, {900, 80 * 24, 5000, 6000}, {900, 160 * 48, 20000, 24000}};
    struct pace pace = {0};
    double sent = 0;
    for (int frame = 0; frame < 300; frame++) {
        double now = 100 + frame / 30.0;
        if (pace_budget_delay(&pace, now) > 0)
            continue;
        pace_spend(&pace, now, cases[_i].bytes, cases[_i].cells);
        sent += cases[_i].bytes;
    }
    ck_assert_double_gt(sent / 10, cases[_i].least);
    ck_assert_double_lt(sent / 10, cases[_i].most);
}
END_TEST

START_TEST(a_host_that_is_late_now_and_then_loses_no_frame)
{
    struct host_pace pace = {0};
    for (int frame = 0; frame < 300; frame++) {
        host_pace_note(&pace, frame % 30 ? 0.002 : 0.2);
        ck_assert_double_eq(host_pace_interval(&pace, 1 / 30.0), 1 / 30.0);
    }
}
END_TEST

// The host is an M/M/1 queue, in which the mean wait is cost * load / (1 - load). At 30 frames a
// second these learners would need three times the processor that there is.
START_TEST(a_busy_host_drops_frames_until_it_keeps_up_and_then_recovers)
{
    const double usual = 1 / 30.0, cost = 0.0005, learners = 200;
    struct host_pace pace = {0};
    double frames = 0, seconds = 0;
    for (int frame = 0; frame < 200; frame++) {
        double interval = host_pace_interval(&pace, usual), load = learners * cost / interval;
        host_pace_note(&pace, load < 1 ? cost * load / (1 - load) : 1);
        frames += frame >= 10;
        seconds += frame >= 10 ? interval : 0;
    }
    double load = learners * cost * frames / seconds;
    ck_assert_double_lt(load, 0.9);
    ck_assert_double_gt(load, 0.6);

    for (seconds = 0; host_pace_interval(&pace, usual) > usual; host_pace_note(&pace, 0))
        seconds += host_pace_interval(&pace, usual);
    ck_assert_double_lt(seconds, 3);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_slow_link_is_kept_busy_but_not_queued, 0, COUNT(frame_sizes));
    tcase_add_loop_test(cases, a_long_fat_link_gets_every_frame, 0, 3);
    tcase_add_loop_test(cases, a_held_key_does_not_flood_the_link, 0, 2);
    tcase_add_loop_test(cases, animation_keeps_to_its_budget_by_dropping_frames, 0, 3);
    tcase_add_test(cases, a_host_that_is_late_now_and_then_loses_no_frame);
    tcase_add_test(cases, a_busy_host_drops_frames_until_it_keeps_up_and_then_recovers);
    tcase_add_test(cases, a_key_jumps_a_full_window_once);
    tcase_add_test(cases, the_pace_follows_a_link_that_changes);
    tcase_add_loop_test(cases, without_replies_a_slow_link_still_does_not_queue, 0,
                        COUNT(frame_sizes));
    tcase_add_test(cases, without_replies_a_single_key_never_waits);
    tcase_add_loop_test(cases, lost_replies_do_not_freeze_the_screen, 0, 2);
}
