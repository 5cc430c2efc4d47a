// What the archerfish's picture says of a shot.
#include "base/mem.h"
#include "support/pictures.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *settings, *overlay, *says;
} shots[] = {
    // (0.6 / 0.3, 0.6 / 0.3 + 9.81 * 0.15) is 4.0 m/s.
    {"aim=vacuum", "labels", "4 m/s, hits"},
    // Straight up at 3 m/s, it rises v^2 / 2g = 0.459 m of the 0.9.
    {"aim=straight target_x=0 target_y=0.9 step_rate=3000", "labels", "3 m/s, misses 44 cm low"},
    {"sight=naive", "labels", " high"},
    {"flight_time=3", "labels", "not there yet"},
    // From the surface, 45 degrees in the air is asin(sin(45) / 1.333) = 0.559 rad in the water.
    {"eye_depth=0", "pulse", "light bends by 0.23 rad"},
    {"knock=recipe", "momentum", "knocked 0 cm across"},
};

START_TEST(the_picture_says_how_the_shot_ends)
{
    struct recording run;
    struct grid grid = grid_new(39, 19);
    struct buf text = {0};
    pictures_record(&run, "archerfish", shots[_i].settings);
    picture_draw(grid, &(struct picture){.now = &run.frames,
                                         .overlays = pictures_overlay(&run, shots[_i].overlay)});
    grid_print(grid, &text);
    ck_assert_msg(strstr(text.data, shots[_i].says), "no '%s' in\n%s", shots[_i].says, text.data);
    buf_free(&text);
    grid_free(&grid);
    recording_free(&run);
}
END_TEST

START_TEST(coarse_steps_can_be_counted)
{
    struct recording run;
    struct grid grid = grid_new(39, 19);
    pictures_record(&run, "archerfish", "aim=vacuum step_rate=15 flight_time=0.4");
    picture_draw(grid, &(struct picture){.now = &run.frames, .time = 0.27});
    ck_assert_int_eq(pictures_extent(grid, ROLE_BODY, "O@").count, 4); // 0.27 s at 15 a second
    grid_free(&grid);
    recording_free(&run);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, the_picture_says_how_the_shot_ends, 0, COUNT(shots));
    tcase_add_test(cases, coarse_steps_can_be_counted);
}
