// The settings: what is in force, the screen that changes them, and what the terminal is sent.
#include "base/mem.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"

#include <string.h>

#define SAMPLE "$MECHTUTOR open \"$MECHTUTOR_DATA/tests/tui/sample.md\" "

static void store(const char *facts)
{
    shell_run("mkdir -p mechtutor; printf 'mechtutor-progress 1\\n%s\\n' >mechtutor/progress",
              facts);
}

static const struct {
    const char *facts;
    struct options options;
    struct settings settings;
} rulings[] = {
    {"", {.utf8 = true}, {.plot_braille = true, .unicode = true}},
    {"", {.utf8 = true, .console = true}, {.unicode = true}},
    {"- - plots braille", {.utf8 = true, .console = true}, {.plot_braille = true, .unicode = true}},
    {"- - glyphs ascii", {.utf8 = true}, {.unicode = true}}, // as the first release stored it
    {"- - glyphs braille\\n- - plots ascii\\n- - letters ascii", {.utf8 = true}, {.braille = true}},
    {"- - glyphs braille", {0}, {0}},
    {"- - glyphs braille", {.utf8 = true, .glyphs = GLYPHS_ASCII}, {.unicode = true}},
    {"- - plots ascii\\n- - letters ascii",
     {.utf8 = true, .glyphs = GLYPHS_BRAILLE},
     {.braille = true, .plot_braille = true}},
    {"- - colour 8\\n- - fps 10\\n- - mouse on", {0}, {.colours = 8, .fps = 10, .mouse = true}},
    {"- - colour 256\\n- - fps 10", {.no_colour = true, .fps = 7}, {.colours = 1, .fps = 7}},
    {"- - colour 88\\n- - fps -1\\n- - mouse yes", {0}, {0}},
};

START_TEST(options_rule_what_is_remembered_and_that_rules_the_defaults)
{
    store(rulings[_i].facts);
    struct progress *progress = progress_open();
    struct settings got = settings_in_force(&rulings[_i].options, progress);
    struct settings wanted = rulings[_i].settings;
    ck_assert_int_eq(got.colours, wanted.colours);
    ck_assert_int_eq(got.braille, wanted.braille);
    ck_assert_int_eq(got.plot_braille, wanted.plot_braille);
    ck_assert_int_eq(got.unicode, wanted.unicode);
    ck_assert_int_eq(got.fps, wanted.fps);
    ck_assert_int_eq(got.mouse, wanted.mouse);
    progress_close(progress);
}
END_TEST

START_TEST(every_setting_can_be_read_and_changed_at_40_by_12_and_is_remembered)
{
    struct options options = {.utf8 = true, .restricted = true};
    stage_open(_i ? "damper" : NULL, 0, options);
    stage_resize(40, 12);
    stage_type("S");
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        ASSERT_SHOWS(strrchr(setting_table[id].about, ' ') + 1);
        stage_type("hj");
    }
    stage_type("?S\033");
    ck_assert_ptr_eq(stage.view, _i ? &view_step : &view_menu);
    stage_close();
    stage_open(NULL, 0, options);
    stage_resize(40, 12);
    stage_type("S");
    static const char *const rows[] = {
        " 8 [none]",        " ascii [braille]", "auto  ascii [braille]",
        " unicode [ascii]", " 30 [60]",         " off [on]"};
    for (int i = 0; i < COUNT(rows); i++)
        ASSERT_SHOWS(rows[i]);
    stage_close();
}
END_TEST

static bool shows_braille(void)
{
    for (const char *at = stage_screen(); (at = strchr(at, '\xE2')); at++)
        if (((unsigned char)at[1] & 0xFC) == 0xA0)
            return true;
    return false;
}

START_TEST(the_sample_follows_each_choice_and_pictures_leave_plots_alone)
{
    stage_open(NULL, 0, (struct options){.utf8 = true});
    stage_type("Sjll");
    ck_assert(shows_braille());
    stage_type("jl");
    ck_assert(!shows_braille());
    stage_type("kl");
    ck_assert(shows_braille() && !stage.plot_braille);
    ASSERT_SHOWS("ω");
    stage_type("jjl");
    ASSERT_SHOWS("omega");
    stage_close();
}
END_TEST

START_TEST(b_switches_the_pictures_even_against_the_option)
{
    stage_open("damper", 0, (struct options){.utf8 = true, .glyphs = _i ? GLYPHS_ASCII : 0});
    stage_type("b");
    ck_assert(stage.braille && stage.plot_braille);
    stage_type("b");
    ck_assert(!stage.braille && stage.plot_braille == !_i);
    stage_close();
}
END_TEST

static const char *const rulers[][3] = {
    {"NO_COLOR=1 " SAMPLE, "", "by NO_COLOR."},
    {SAMPLE "--glyphs braille", "j", "by --glyphs braille."},
    {SAMPLE "--ascii", "jjj", "by --ascii."},
    {"LANG=C " SAMPLE, "jj", "by a locale without UTF-8."},
    {SAMPLE "--fps 7", "kk", "by --fps."},
    {"TERM=vt100 " SAMPLE, "l", "has fewer colours"},
};

START_TEST(the_screen_says_what_rules_this_visit)
{
    struct pty *pty = pty_start((struct pty_options){0}, "%s", rulers[_i][0]);
    pty_wait_for(pty, "t = ");
    pty_type(pty, "S");
    pty_type(pty, rulers[_i][1]);
    pty_wait_for(pty, rulers[_i][2]);
    pty_quit(pty);
}
END_TEST

// 256, 8, or 1 for none.
static int colours_on(const struct pty *pty)
{
    int most = 0;
    const struct emulator_cell *cells = pty->screen.cells;
    for (int i = 0; i < pty->screen.width * pty->screen.height; i++)
        if (cells[i].glyph != ' ' && cells[i].colour > most)
            most = cells[i].colour;
    return most > 37 ? 256 : most > 0 ? 8 : 1;
}

static const struct {
    const char *environment;
    int colours[5]; // for auto, 256, 8, none and auto again
} terminals[] = {
    {"TERM=xterm-256color", {256, 256, 8, 1, 256}},
    {"TERM=xterm", {8, 256, 8, 1, 8}},
    {"TERM=linux", {8, 8, 8, 1, 8}},
    {"TERM=xterm NO_COLOR=1", {1, 1, 1, 1, 1}},
};

START_TEST(the_colours_change_at_once)
{
    static const char *const shown[] = {"[auto] 256", "[256]", "[8]", "[none]", "[auto] 256"};
    struct pty *pty = pty_start((struct pty_options){0}, "%s " SAMPLE, terminals[_i].environment);
    pty_wait_for(pty, "t = ");
    for (int i = 0; i < COUNT(shown); i++) {
        pty_type(pty, i ? "l" : "S");
        pty_wait_for(pty, shown[i]);
        ck_assert_int_eq(colours_on(pty), terminals[_i].colours[i]);
    }
    pty_quit(pty);
}
END_TEST

START_TEST(the_mouse_is_off_until_it_is_turned_on)
{
    struct pty *pty = pty_start((struct pty_options){0}, SAMPLE);
    pty_wait_for(pty, "t = ");
    ck_assert(!pty->screen.mouse_buttons && !pty->screen.mouse_drags);
    pty_type(pty, "Sk\r");
    pty_wait_for(pty, "[on]");
    ck_assert(pty->screen.mouse_drags);
    pty_quit(pty);
}
END_TEST

// Each frame of a run brings one query. Load can only lower the count.
START_TEST(a_remembered_frame_rate_is_not_passed)
{
    store("- - fps 5");
    struct pty *pty = pty_start((struct pty_options){0}, SAMPLE);
    pty_wait_for(pty, "t = 0.");
    double from = pty_number_after(pty, "t = ");
    int queries = pty->screen.queries;
    pty_wait_for(pty, "t = 1.");
    double seconds = pty_number_after(pty, "t = ") - from;
    ck_assert_double_le(pty->screen.queries - queries, 5 * seconds + 3);
    pty_quit(pty);
}
END_TEST

static const char *const exchanges[][2] = {
    {"S", "letters is unicode. "},
    {"settings letters ascii\\nr", "tau = -c dw"},
    {"A\\nr", "tau = -c dw"},
    {"m\\nsettings Letters ascii", "letters is ascii. "},
    {"settings letters asci", "the nearest is 'ascii'"},
    {"settings mouse on", "Plain mode has no such setting."},
};

START_TEST(plain_mode_has_the_letters)
{
    const char *out =
        shell_run("printf '%s' | LC_ALL=C.UTF-8 " SAMPLE "--plain --restricted", exchanges[_i][0])
            .out;
    ck_assert_msg(strstr(out, "τ") && strstr(out, exchanges[_i][1]), "%s", out);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, options_rule_what_is_remembered_and_that_rules_the_defaults, 0,
                        COUNT(rulings));
    tcase_add_loop_test(cases, every_setting_can_be_read_and_changed_at_40_by_12_and_is_remembered,
                        0, 2);
    tcase_add_test(cases, the_sample_follows_each_choice_and_pictures_leave_plots_alone);
    tcase_add_loop_test(cases, b_switches_the_pictures_even_against_the_option, 0, 2);
    tcase_add_loop_test(cases, the_screen_says_what_rules_this_visit, 0, COUNT(rulers));
    tcase_add_loop_test(cases, the_colours_change_at_once, 0, COUNT(terminals));
    tcase_add_test(cases, the_mouse_is_off_until_it_is_turned_on);
    tcase_add_test(cases, a_remembered_frame_rate_is_not_passed);
    tcase_add_loop_test(cases, plain_mode_has_the_letters, 0, COUNT(exchanges));
}
