#include "tui/layout.h"

#include "base/mem.h"
#include "support/random.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tui/chrome.h"
#include "tutor/words.h"

#include <string.h>

START_TEST(a_plot_that_is_the_subject_has_ten_rows_at_80_by_24)
{
    struct grid screen = grid_new(80, 24);
    struct layout layout =
        layout_of(chrome_body(screen),
                  (struct layout_needs){.controls = 3, .figures = _i, .graph = GRAPH_SUBJECT});
    ck_assert_int_ge(layout.graph.height - 2, 10); // less its title and its x axis
    ck_assert_int_ge(layout.picture.height, 5);
    ck_assert_int_eq(layout.text.width - 2, LESSON_TEXT_WIDTH);
    grid_free(&screen);
}
END_TEST

START_TEST(panes_tile_the_body_at_any_size)
{
    uint64_t seed = 5;
    for (int i = 0; i < 2000; i++) {
        struct grid body = grid_new(40 + random_below(&seed, 170), 9 + random_below(&seed, 55));
        struct layout_needs needs = {1 + random_below(&seed, 24),
                                     random_below(&seed, 16),
                                     random_below(&seed, 40),
                                     random_below(&seed, 4),
                                     random_below(&seed, 4),
                                     ZOOM_NONE,
                                     false};
        struct layout at = layout_of(body, needs);
        const struct grid panes[] = {at.text,     at.controls, at.picture,       at.graph,
                                     at.figures,  at.divider,  at.inner_divider, at.spare[0],
                                     at.spare[1], at.spare[2]};
        int cells = 0, blank = 0;
        for (int j = 0; j < COUNT(panes); j++) {
            cells += panes[j].width * panes[j].height;
            grid_fill(panes[j], '#', ROLE_PLAIN);
        }
        for (int j = 0; j < body.width * body.height; j++)
            blank += body.cells[j].glyph == ' ';
        ck_assert(blank == 0 && cells == body.width * body.height);
        ck_assert(at.spare[0].height == 0 || at.spare[0].width != at.text.width ||
                  at.text.height >= needs.text);
        grid_free(&body);
    }
}
END_TEST

START_TEST(a_larger_screen_shows_more)
{
    stage_open_sample(0);
    ASSERT_HIDES("energy (J)");
    stage_resize(120, 40);
    ASSERT_SHOWS("spin (rad/s)");
    ASSERT_SHOWS("energy (J)");
    ASSERT_HIDES("torque (N m)");
    stage_resize(200, 60);
    ASSERT_SHOWS("torque (N m)");
    stage_close();
}
END_TEST

START_TEST(a_why_leaves_room_for_a_second_plot)
{
    stage_open("damper", 8, (struct options){0});
    stage_resize(160, 50);
    ASSERT_SHOWS(" Why ");
    ASSERT_SHOWS("swing (rad)");
    ASSERT_SHOWS("spin (rad/s) vs swing");
    stage_close();
}
END_TEST

START_TEST(free_play_has_all_its_controls_and_figures_when_there_is_room)
{
    static const char *const lessons[] = {"damper", "missile", "arm", "archerfish", "snake"};
    stage_open(lessons[_i], 0, (struct options){0});
    tutor_go(&stage.tutor, stage.tutor.lesson->step_count - 1);
    app_enter_step(&stage);
    stage_resize(160, 50);
    const struct step *step = stage.tutor.step;
    ck_assert_int_gt(step->vary_count, 8);
    for (int i = 0; i < step->vary_count; i++)
        ASSERT_SHOWS(step->setup.scene->params[step->vary[i]].is.name);
    for (int i = 0; i < step->measure_count; i++)
        ASSERT_SHOWS(words_name(&step->setup.scene->metrics[step->measure[i]]).text);
    stage_close();
}
END_TEST

START_TEST(rules_and_plots_are_ascii_without_utf8)
{
    stage_open("damper", 4, (struct options){.utf8 = _i});
    const char *screen = stage_screen();
    bool high = false;
    for (const char *c = screen; *c; c++)
        high |= (unsigned char)*c >= 0x80;
    ck_assert_int_eq(high, _i);
    ck_assert_int_eq(strstr(screen, "│") && strstr(screen, "──"), _i);
    stage_close();
}
END_TEST

START_TEST(moving_the_cursors_leaves_what_a_whole_drawing_would)
{
    struct grid moved = grid_new(160, 50), whole = grid_new(160, 50);
    stage_open_sample(0);
    stage_type("l");
    app_draw(&stage, moved);
    for (int i = 0; i < 60; i++) {
        stage.player.time += 0.05;
        app_draw_motion(&stage, moved);
    }
    app_draw(&stage, whole);
    ck_assert_mem_eq(moved.cells, whole.cells, sizeof *whole.cells * 160 * 50);
    grid_free(&moved);
    grid_free(&whole);
    stage_close();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_plot_that_is_the_subject_has_ten_rows_at_80_by_24, 0, 10);
    tcase_add_test(cases, panes_tile_the_body_at_any_size);
    tcase_add_test(cases, a_larger_screen_shows_more);
    tcase_add_test(cases, a_why_leaves_room_for_a_second_plot);
    tcase_add_loop_test(cases, free_play_has_all_its_controls_and_figures_when_there_is_room, 0, 5);
    tcase_add_loop_test(cases, rules_and_plots_are_ascii_without_utf8, 0, 2);
    tcase_add_test(cases, moving_the_cursors_leaves_what_a_whole_drawing_would);
}
