// The shipped lessons on an 80x24 screen.
#include "base/mem.h"
#include "sim/param.h"
#include "support/stage.h"
#include "support/suite.h"

#include <string.h>

static const char *const lessons[] = {"damper", "missile",  "arm",    "archerfish",
                                      "snake",  "timestep", "motors", "balance"};

START_TEST(the_menu_lists_them_in_order)
{
    stage_open(NULL, NONE, (struct options){0});
    ck_assert_int_eq(stage.course.count, COUNT(lessons));
    for (int i = 0; i < COUNT(lessons); i++)
        ck_assert_str_eq(stage.course.lessons[i]->name, lessons[i]);
    stage_type("j\nnm");
    ASSERT_SHOWS("> 2  Homing missile");
    ASSERT_SHOWS("Enter resume");
    stage_type("\n");
    ASSERT_SHOWS("step 2 of");
    stage_close();
}
END_TEST

START_TEST(the_later_lessons_have_a_heading)
{
    stage_open(NULL, NONE, (struct options){0});
    const char *screen = stage_screen(), *heading = strstr(screen, "Going further");
    ck_assert_ptr_nonnull(heading);
    ck_assert(strstr(screen, "5  Snake") < heading && heading < strstr(screen, "6  The time step"));
    ck_assert_ptr_null(strstr(heading + 1, "Going further"));
    stage_type("jjjjj");
    ASSERT_SHOWS("> 6  The time step");
    stage_close();
}
END_TEST

START_TEST(every_step_opens_whole_without_scrolling)
{
    stage_open(lessons[_i / 2], 0, (struct options){.utf8 = _i % 2});
    struct buf too_long = {0};
    for (int left = stage.tutor.lesson->step_count; left > 0; left--) {
        // The limit that a blow-up broke is not the step's own text, and follows it.
        if (scroller_has_more(&stage.text) && !strstr(stage_screen(), " Blew up after"))
            buf_addf(&too_long, " %s by %d;", stage.tutor.step->name,
                     stage.text.total - stage.text.rows);
        for (const char *byte = stage_screen(); !stage.options.utf8 && *byte; byte++)
            if (*byte & 0x80)
                ck_abort_msg("not 7-bit:\n%s", stage_screen());
        stage_type("n");
    }
    ck_assert_msg(too_long.length == 0, "%s overflows at%s", lessons[_i / 2], too_long.data);
    ASSERT_SHOWS("That was the last step");
    stage_close();
}
END_TEST

static void enter(struct setting setting)
{
    while (tutor_param(&stage.tutor) != setting.param)
        stage_type("j");
    struct number_text value =
        param_exact(&stage.tutor.current.scene->params[setting.param], setting.value);
    stage_type("=");
    stage_type(value.text);
    stage_type("\n\n");
}

START_TEST(a_learner_can_meet_every_challenge_from_the_keyboard)
{
    stage_open(lessons[_i], 0, (struct options){0});
    for (int left = stage.tutor.lesson->step_count; left > 0; left--) {
        const struct challenge *challenge = stage.tutor.step->challenge;
        ck_assert(!stage.tutor.met);
        for (int i = 0; challenge && i < challenge->solution.count; i++)
            enter(challenge->solution.settings[i]);
        if (challenge)
            ASSERT_SHOWS("Challenge met.");
        stage_type("n");
    }
    struct tally tally = progress_tally(stage.progress, stage.tutor.lesson);
    ck_assert_int_ge(tally.met, 2);
    ck_assert_int_eq(tally.met, tally.challenges);
    stage_close();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_menu_lists_them_in_order);
    tcase_add_test(cases, the_later_lessons_have_a_heading);
    tcase_add_loop_test(cases, every_step_opens_whole_without_scrolling, 0, 2 * COUNT(lessons));
    tcase_add_loop_test(cases, a_learner_can_meet_every_challenge_from_the_keyboard, 0,
                        COUNT(lessons));
}
