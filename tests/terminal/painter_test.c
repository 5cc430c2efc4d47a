// What curses and the trimming make of a frame, played back on the emulator.
#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "support/emulator.h"
#include "support/random.h"
#include "support/suite.h"
#include "terminal/painter.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 40, HEIGHT = 12 };

static struct painter *painter;
static struct emulator screen;
static struct grid grid;

static void start(const char *name, const char *locale)
{
    bool known = false;
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, locale));
    painter = painter_open(name, &known);
    ck_assert_msg(painter, "terminfo lacks %s", name);
    painter_restart(painter, WIDTH, HEIGHT);
    emulator_resize(&screen, WIDTH, HEIGHT);
    grid = grid_new(WIDTH, HEIGHT);
}

static void finish(void)
{
    ck_assert_str_eq(screen.offence, "");
    painter_close(painter);
    emulator_free(&screen);
    grid_free(&grid);
}

// Returns the bytes that it took.
static size_t show(int x, int y)
{
    struct buf bytes = {0};
    painter_add_frame(painter, grid, x, y, &bytes);
    size_t length = bytes.length;
    for (size_t i = 0; i < length; i++)
        emulator_feed(&screen, bytes.data[i]);
    buf_free(&bytes);
    return length;
}

static void scribble(uint64_t *seed)
{
    static const char *const words[] = {"o--->",    "1000000000", "            ",
                                        "τ = −c ω", "e\u0301",    "⣿⠁"};
    if (random_below(seed, 10) == 0) // as when a text scrolls
        grid_copy(grid, 0, 0, grid_view(grid, 0, 1, WIDTH, HEIGHT - 1));
    for (int i = random_below(seed, 6); i > 0; i--) {
        int x = random_below(seed, WIDTH), y = random_below(seed, HEIGHT);
        enum role role = (enum role)random_below(seed, ROLE_COUNT);
        grid_text(grid, x, y, words[random_below(seed, COUNT(words))], role);
    }
}

static bool same_look(struct emulator_cell a, struct emulator_cell b)
{
    return a.bold == b.bold && a.dim == b.dim && a.reverse == b.reverse &&
           a.underline == b.underline && a.colour == b.colour;
}

static void learn_looks(struct emulator_cell looks[ROLE_COUNT])
{
    for (int role = 0; role < ROLE_COUNT; role++)
        grid_put(grid, role, 0, 'x', (enum role)role);
    show(0, 0);
    for (int role = 0; role < ROLE_COUNT; role++)
        looks[role] = *emulator_at(&screen, role, 0);
}

static void check_cells(const struct emulator_cell looks[ROLE_COUNT])
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            struct emulator_cell seen = *emulator_at(&screen, x, y);
            struct cell meant = *grid_at(grid, x, y);
            bool looks_right = meant.glyph == ' ' ? seen.reverse == looks[meant.role].reverse
                                                  : same_look(seen, looks[meant.role]);
            if (seen.glyph != meant.glyph || seen.mark != meant.marks[0] || !looks_right)
                ck_abort_msg("cell %d,%d is U+%X U+%X, not U+%X U+%X, or in the wrong pen", x, y,
                             seen.glyph, seen.mark, meant.glyph, meant.marks[0]);
        }
}

// All are in the basic terminfo set.
static const char *const names[] = {"xterm-256color", "xterm", "screen", "linux", "vt100", "vt220"};

START_TEST(random_frames_arrive_exactly)
{
    start(names[_i], "C.UTF-8");
    struct emulator_cell looks[ROLE_COUNT];
    learn_looks(looks);
    uint64_t seed = 7;
    for (int frame = 0; frame < 1000; frame++) {
        scribble(&seed);
        int x = random_below(&seed, WIDTH), y = random_below(&seed, HEIGHT);
        show(x, y);
        check_cells(looks);
        ck_assert(screen.x == x && screen.y == y);
        ck_assert_uint_eq(show(x, y), 0);
    }
    finish();
}
END_TEST

START_TEST(repeats_are_spelt_out)
{
    start("xterm-256color", "C");
    grid_text(grid, 0, 0, "1000000000000000 --------------------", ROLE_PLAIN);
    show(0, 0);
    ck_assert_ptr_nonnull(
        strstr(emulator_text(&screen), "1000000000000000 --------------------\n"));
    finish();
}
END_TEST

START_TEST(text_keeps_its_columns_in_any_locale)
{
    start("xterm", _i ? "C" : "C.UTF-8");
    grid_text(grid, 0, 0, "é日本|", ROLE_PLAIN);
    show(0, 0);
    ck_assert_uint_eq(emulator_at(&screen, 0, 0)->glyph, _i ? 'e' : 0xE9);
    ck_assert_uint_eq(emulator_at(&screen, 3, 0)->glyph, _i ? '?' : 0x672C);
    ck_assert_uint_eq(emulator_at(&screen, 5, 0)->glyph, '|');
    finish();
}
END_TEST

START_TEST(roles_that_matter_stand_out_without_colour)
{
    setenv("NO_COLOR", _i == 1 ? "1" : "", 1);
    start(_i == 2 ? "vt100" : "xterm-256color", "C");
    struct emulator_cell looks[ROLE_COUNT];
    learn_looks(looks);
    int coloured = 0;
    for (int role = 0; role < ROLE_COUNT; role++) {
        coloured += looks[role].colour != 0;
        // Bold brightens these two on many terminals, and they then vanish on white.
        ck_assert(!looks[role].bold || (looks[role].colour != 32 && looks[role].colour != 36));
    }
    ck_assert_int_eq(coloured > 0, _i == 0);
    ck_assert(looks[ROLE_BAR].reverse && looks[ROLE_CHANGED].reverse && looks[ROLE_STRONG].bold);
    ck_assert(looks[ROLE_EMPHASIS].underline && !looks[ROLE_PLAIN].underline);
    ck_assert(!same_look(looks[ROLE_BODY], looks[ROLE_GHOST]));
    ck_assert(!same_look(looks[ROLE_KEY], looks[ROLE_PLAIN]));
    finish();
}
END_TEST

START_TEST(a_scene_keeps_its_roles_apart_in_256_colours_and_falls_back_to_8)
{
    static const enum role apart[] = {ROLE_BODY,     ROLE_GHOST, ROLE_TARGET, ROLE_FORCE,
                                      ROLE_VELOCITY, ROLE_ANGLE, ROLE_FRAME};
    struct emulator_cell looks[ROLE_COUNT];
    start("xterm-256color", "C");
    for (int i = 0; scene_list[i]; i++) {
        painter_set_colours(painter, picture_palette(scene_list[i]), COLOURS_MOST);
        learn_looks(looks);
        for (int a = 0; a < COUNT(apart); a++)
            for (int b = 0; b < a; b++)
                ck_assert_int_ne(looks[apart[a]].colour, looks[apart[b]].colour);
        ck_assert_int_gt(looks[ROLE_BODY].colour, 37);
        painter_set_colours(painter, picture_palette(scene_list[i]), COLOURS_EIGHT);
        learn_looks(looks);
        for (int role = 0; role < ROLE_COUNT; role++)
            ck_assert_int_le(looks[role].colour, 37);
        ck_assert(looks[ROLE_BODY].colour && looks[ROLE_GHOST].colour &&
                  looks[ROLE_BODY].colour != looks[ROLE_GHOST].colour);
    }
    finish();
}
END_TEST

START_TEST(a_moving_shape_does_not_resend_its_colour)
{
    start("xterm-256color", "C.UTF-8");
    grid_text(grid, 5, 5, "o--->", ROLE_FORCE);
    show(11, 5);
    grid_text(grid, 5, 5, " ", ROLE_PLAIN);
    grid_text(grid, 6, 5, "o--->", ROLE_FORCE);
    ck_assert_uint_le(show(11, 5), strlen("\033[6;6H o--->"));
    finish();
}
END_TEST

START_TEST(the_next_row_is_reached_by_a_line_feed)
{
    start("xterm-256color", "C.UTF-8");
    show(20, 10);
    grid_text(grid, 20, 10, "ab", ROLE_PLAIN);
    grid_text(grid, 21, 11, "c", ROLE_PLAIN);
    ck_assert_uint_eq(show(22, 11), strlen("ab\n\bc"));
    ck_assert_uint_eq(emulator_at(&screen, 21, 11)->glyph, 'c');
    finish();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, random_frames_arrive_exactly, 0, COUNT(names));
    tcase_add_test(cases, the_next_row_is_reached_by_a_line_feed);
    tcase_add_test(cases, repeats_are_spelt_out);
    tcase_add_loop_test(cases, text_keeps_its_columns_in_any_locale, 0, 2);
    tcase_add_loop_test(cases, roles_that_matter_stand_out_without_colour, 0, 3);
    tcase_add_test(cases, a_scene_keeps_its_roles_apart_in_256_colours_and_falls_back_to_8);
    tcase_add_test(cases, a_moving_shape_does_not_resend_its_colour);
}
