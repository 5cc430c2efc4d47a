#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "sim/recording.h"
#include "support/pictures.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { SCENES = 5 };

static char *drawn(const struct picture *picture, int width, int height)
{
    struct grid grid = grid_new(width, height);
    struct buf text = {0};
    picture_draw(grid, picture);
    grid_print(grid, &text);
    grid_free(&grid);
    return buf_take(&text);
}

// Mostly within the teaching range, and sometimes at an end of the valid one.
static struct setup any_setup(const struct scene *scene, uint64_t *seed)
{
    struct setup setup = setup_default(scene);
    struct error error;
    if (random_below(seed, 4) == 0)
        ck_assert(setup_preset(&setup, "recipe", &error));
    for (int i = STEP_RATE + 1; i < scene->param_count; i++) {
        const struct param *param = &scene->params[i];
        int choice = random_below(seed, 16);
        if (choice < 2)
            setup.params[i] = choice ? param->valid.low : param->valid.high;
        else if (choice < 7)
            setup.params[i] = random_between(seed, param->teaching.low, param->teaching.high);
        if (param->whole || param->choices)
            setup.params[i] = round(setup.params[i]);
    }
    setup.duration = 1;
    return setup;
}

static void check_one(struct picture *picture, uint64_t *seed)
{
    int width = random_below(seed, 2) ? random_below(seed, 8) : random_below(seed, 120);
    int height = random_below(seed, 2) ? random_below(seed, 5) : random_below(seed, 40);
    struct grid screen = grid_new(width + 4, height + 4);
    struct grid area = grid_view(screen, 2, 2, width, height);
    picture->time = random_between(seed, 0, 1.2);
    picture->overlays = (unsigned)random_below(seed, 1 << 20);
    picture->overlays &= (unsigned)random_below(seed, 1 << 20); // so about one in four is on
    picture->braille = random_below(seed, 3) == 0;
    picture_draw(area, picture);
    int strange = 0, stray = 0;
    for (int i = 0; i < screen.width * screen.height; i++) {
        uint32_t glyph = screen.cells[i].glyph;
        strange += (glyph < ' ' || glyph > '~') && !(picture->braille && glyph >> 8 == 0x28);
    }
    grid_fill(area, ' ', ROLE_PLAIN);
    for (int i = 0; i < screen.width * screen.height; i++)
        stray += screen.cells[i].glyph != ' ';
    ck_assert_msg(strange == 0 && stray == 0, "%d strange and %d stray glyphs", strange, stray);
    grid_free(&screen);
}

START_TEST(any_run_draws_at_any_size_with_any_overlays)
{
    uint64_t seed = (uint64_t)_i + 1;
    for (int run = 0; run < 20; run++) {
        struct recording now, before;
        struct setup setup = any_setup(scene_list[_i], &seed);
        recording_start(&now, &setup);
        setup = any_setup(scene_list[_i], &seed);
        recording_start(&before, &setup);
        struct picture picture = {.now = &now.frames, .before = run % 3 ? &before.frames : NULL};
        check_one(&picture, &seed); // while each run has a single frame
        recording_finish(&now);
        recording_finish(&before);
        for (int i = 0; i < 20; i++)
            check_one(&picture, &seed);
        recording_free(&now);
        recording_free(&before);
    }
}
END_TEST

static const struct {
    const char *scene, *settings, *change;
    double time;
} moments[SCENES] = {
    {"damper", "", "damping=10", 0.5}, {"missile", "", "target_y=2 kd=0.002", 0.6},
    {"arm", "", "target_x=-2", 0.3},   {"archerfish", "flight_time=0.6", "eye_depth=0.3", 0.2},
    {"snake", "", "frequency=3", 3},
};

START_TEST(every_overlay_adds_to_the_picture)
{
    struct recording now;
    pictures_record(&now, moments[_i].scene, moments[_i].change);
    struct picture picture = {.now = &now.frames, .time = moments[_i].time};
    const char *const *names = picture_overlays(now.frames.setup.scene);
    char *bare = drawn(&picture, 40, 17);
    for (int i = 0; names[i]; i++) {
        picture.overlays = 1U << i;
        char *text = drawn(&picture, 40, 17);
        ck_assert_msg(strcmp(text, bare) != 0, "%s shows nothing", names[i]);
        free(text);
    }
    free(bare);
    recording_free(&now);
}
END_TEST

START_TEST(a_ghost_has_its_own_glyphs_and_is_named)
{
    struct recording now, before;
    pictures_record(&before, moments[_i].scene, moments[_i].settings);
    pictures_record(&now, moments[_i].scene, moments[_i].change);
    struct picture picture = {.now = &now.frames,
                              .before = &before.frames,
                              .before_name = "reference",
                              .to_match = true,
                              .time = 2 * moments[_i].time};
    struct grid grid = grid_new(40, 11);
    picture_draw(grid, &picture);
    int light = 0, heavy = 0;
    for (int i = grid.width; i < grid.width * grid.height; i++) {
        light += grid.cells[i].role == ROLE_GHOST && strchr(".:'o", (int)grid.cells[i].glyph);
        heavy += grid.cells[i].role == ROLE_GHOST && strchr("#@O=", (int)grid.cells[i].glyph);
    }
    ck_assert_int_ge(light, 5);
    ck_assert_int_eq(heavy, 0); // those are a body's
    char *text = drawn(&picture, 40, 11);
    ck_assert_ptr_nonnull(strstr(text, "reference"));
    ck_assert_uint_le(strcspn(text, "\n"), 40 - 11); // clear of the clock
    free(text);
    grid_free(&grid);
    recording_free(&now);
    recording_free(&before);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, any_run_draws_at_any_size_with_any_overlays, 0, runs_scene_count());
    tcase_add_loop_test(cases, every_overlay_adds_to_the_picture, 0, SCENES);
    tcase_add_loop_test(cases, a_ghost_has_its_own_glyphs_and_is_named, 0, SCENES);
}
