// The mouse, as SGR reports typed into a real pty. Things are found by reading the screen.
#include "base/mem.h"
#include "support/pty.h"
#include "support/random.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE "open \"$MECHTUTOR_DATA/tests/tui/sample.md\" "

enum { LEFT = 0, RIGHT = 2, DRAG = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };

struct spot {
    int x, y;
};

static struct pty *start(const char *arguments)
{
    shell_run("mkdir -p mechtutor; printf 'mechtutor-progress 1\\n- - mouse on\\n' "
              ">mechtutor/progress");
    struct pty *pty = pty_start((struct pty_options){0}, "$MECHTUTOR --ascii %s", arguments);
    pty_wait_for(pty, "q quit");
    ck_assert(pty->screen.mouse_drags && pty->screen.mouse_sgr);
    return pty;
}

static void finish(struct pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(!pty->screen.mouse_buttons && !pty->screen.mouse_drags && !pty->screen.mouse_sgr);
    ck_assert_str_eq(pty->screen.offence, "");
    pty_free(pty);
}

// The first place where `text` stands, from row `top` on.
static struct spot find_below(struct pty *pty, int top, const char *text)
{
    pty_wait_for(pty, text);
    struct spot spot = {0};
    for (const char *at = pty_text(pty); *at; at++) {
        if (spot.y >= top && strncmp(at, text, strlen(text)) == 0)
            return spot;
        spot = *at == '\n' ? (struct spot){0, spot.y + 1} : (struct spot){spot.x + 1, spot.y};
    }
    ck_abort_msg("no '%s' from row %d of\n%s", text, top, pty_text(pty));
    return spot;
}

static struct spot find(struct pty *pty, const char *text)
{
    return find_below(pty, 0, text);
}

static struct spot moved(struct spot spot, int x, int y)
{
    return (struct spot){spot.x + x, spot.y + y};
}

static void report(struct pty *pty, int button, struct spot spot, char end)
{
    char text[32];
    snprintf(text, sizeof text, "\033[<%d;%d;%d%c", button, spot.x + 1, spot.y + 1, end);
    pty_type(pty, text);
}

static void drag(struct pty *pty, struct spot from, struct spot to)
{
    report(pty, LEFT, from, 'M');
    report(pty, DRAG, to, 'M');
    report(pty, LEFT, to, 'm');
}

static void click(struct pty *pty, struct spot spot)
{
    report(pty, LEFT, spot, 'M');
    report(pty, LEFT, spot, 'm');
}

// Once a key has been answered, so has all that came before it.
static void catch_up(struct pty *pty)
{
    pty_type(pty, "?");
    pty_wait_for(pty, "Change one thing");
    pty_type(pty, "\r");
    pty_wait_while(pty, "Change one thing");
}

static const char *facts(void)
{
    return shell_run("cat mechtutor/progress").out;
}

static struct spot slider_of(struct pty *pty, const char *control)
{
    return find_below(pty, find(pty, control).y, "[");
}

// The damping is taught from 0.1 to 400, with 0 below that.
START_TEST(a_slider_is_dragged_and_one_parameter_differs_at_a_time)
{
    struct pty *pty = start(SAMPLE "torque");
    struct spot slider = slider_of(pty, "> damping");
    report(pty, LEFT, moved(slider, 1, 0), 'M');
    pty_wait_for(pty, "damping 1>0.1 ");
    report(pty, DRAG, (struct spot){200, 0}, 'M');
    pty_wait_for(pty, "damping 1>400 ");
    report(pty, DRAG, (struct spot){0, 0}, 'M');
    pty_wait_for(pty, "damping 1>0 ");
    report(pty, DRAG, find_below(pty, slider.y, ":"), 'M');
    pty_wait_for(pty, "damping 1 N");
    report(pty, DRAG, moved(slider, 1, 0), 'M');
    report(pty, LEFT, slider, 'm');
    report(pty, DRAG, moved(slider, 8, 0), 'M');
    click(pty, moved(slider_of(pty, "  spin0"), 2, 0));
    pty_wait_for(pty, "damping is back at 1");
    pty_wait_for(pty, "> spin0   5>-");
    finish(pty);
    ck_assert_msg(strstr(facts(), "torque change spin0=-"), "%s", facts());
}
END_TEST

START_TEST(a_click_on_a_control_or_on_its_knob_only_chooses_it)
{
    struct pty *pty = start(SAMPLE "torque");
    pty_type(pty, "=1.23\r");
    pty_wait_for(pty, "1>1.23");
    click(pty, find(pty, "spin0   5"));
    pty_wait_for(pty, "> spin0");
    click(pty, find_below(pty, slider_of(pty, "  damping").y, "|"));
    pty_wait_for(pty, "> damping 1>1.23");
    report(pty, RIGHT, moved(slider_of(pty, "> damping"), 1, 0), 'M');
    report(pty, WHEEL_DOWN, find(pty, "> damping"), 'M');
    report(pty, WHEEL_DOWN, find(pty, "spin0   5"), 'M');
    catch_up(pty);
    ck_assert(pty_shows(pty, "> spin0") && pty_shows(pty, "1>1.23"));
    finish(pty);
}
END_TEST

START_TEST(a_named_choice_is_clicked)
{
    shell_run("printf '## A\\n```simulation\\nvary: gravity_comp\\n```' >arm.md");
    struct pty *pty = start("open arm.md");
    click(pty, moved(find(pty, "off/on"), 4, 0));
    pty_wait_for(pty, "off>on");
    finish(pty);
}
END_TEST

START_TEST(an_answer_is_clicked_and_the_question_is_not)
{
    struct pty *pty = start(SAMPLE "guess");
    click(pty, find(pty, "Double the"));
    click(pty, moved(find(pty, "2  doubles"), 0, 1));
    click(pty, moved(find(pty, _i ? "2  doubles" : "1  halves"), 5, 0));
    pty_wait_for(pty, _i ? "You said: doubles" : "Right: halves");
    finish(pty);
    ck_assert(strstr(facts(), _i ? "answer doubles" : "answer halves"));
}
END_TEST

START_TEST(an_answer_of_several_lines_is_clicked_in_scrolled_text)
{
    shell_run("sed 's/^choice: halves/& when all is said and done, or very nearly so/; "
              "s/^## Guess/&\\n\\na\\n\\nb\\n\\nc\\n\\nd\\n\\ne\\n\\nf\\n\\ng\\n\\nh/' "
              "\"$MECHTUTOR_DATA/tests/tui/sample.md\" >own.md");
    struct pty *pty = start("open own.md guess");
    ck_assert(!pty_shows(pty, "nearly"));
    for (int i = 0; i < 6; i++)
        report(pty, WHEEL_DOWN, (struct spot){5, 5}, 'M');
    catch_up(pty);
    click(pty, find(pty, "nearly"));
    pty_wait_for(pty, "Right: halves");
    finish(pty);
}
END_TEST

START_TEST(a_lesson_a_step_and_the_key_line_are_clicked)
{
    struct pty *pty = start("");
    report(pty, WHEEL_UP, (struct spot){5, 15}, 'M');
    report(pty, WHEEL_DOWN, (struct spot){5, 15}, 'M');
    pty_wait_for(pty, "> 2  ");
    click(pty, moved(find(pty, "  3  "), 40, 0));
    pty_wait_for(pty, "step 1 of");
    click(pty, find(pty, "n/p"));
    pty_wait_for(pty, "step 2 of");
    click(pty, moved(find(pty, "n/p"), 2, 0));
    pty_wait_for(pty, "step 1 of");
    pty_type(pty, "t");
    click(pty, find(pty, "  7  "));
    pty_wait_for(pty, "step 7 of");
    pty_type(pty, "R");
    click(pty, find(pty, "y reset"));
    pty_wait_for(pty, "step 1 of");
    click(pty, moved(find(pty, "q quit"), 3, 0));
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(!pty->screen.mouse_drags && strstr(facts(), "- - lesson arm"));
    pty_free(pty);
}
END_TEST

START_TEST(the_wheel_scrolls_the_text_and_the_help)
{
    struct pty *pty = start(SAMPLE "long");
    report(pty, WHEEL_DOWN, (struct spot){60, 5}, 'M');
    pty_wait_for(pty, "Eleven.");
    report(pty, WHEEL_UP, (struct spot){5, 5}, 'M');
    pty_wait_for(pty, "One.");
    pty_resize(pty, 40, 12);
    pty_type(pty, "?");
    pty_wait_for(pty, "Change one thing");
    report(pty, WHEEL_DOWN, (struct spot){5, 5}, 'M');
    pty_wait_for(pty, "sweep the parameter");
    finish(pty);
}
END_TEST

START_TEST(a_setting_is_clicked_and_the_mouse_turns_itself_off)
{
    struct pty *pty = start("--restricted");
    click(pty, find(pty, "settings"));
    click(pty, find(pty, " 15 "));
    pty_wait_for(pty, "[15]");
    click(pty, find(pty, " off "));
    pty_wait_for(pty, "[off]");
    ck_assert(!pty->screen.mouse_drags);
    finish(pty);
    ck_assert(strstr(facts(), "- - fps 15\n") && strstr(facts(), "- - mouse off\n"));
}
END_TEST

// The run is 10 s long, across about 70 columns.
START_TEST(a_plot_is_scrubbed)
{
    struct pty *pty = start(SAMPLE "torque");
    pty_type(pty, "z");
    pty_wait_while(pty, "spin (rad/s)");
    pty_type(pty, "z");
    pty_wait_for(pty, "spin (rad/s)");
    struct spot four = moved(find_below(pty, 18, "_4_"), 1, -5);
    drag(pty, moved(four, 20, 0), (struct spot){four.x, 0});
    pty_type(pty, "zzz");
    pty_wait_for(pty, "paused");
    ck_assert_double_eq_tol(pty_number_after(pty, "t = "), 4, 0.15);
    drag(pty, moved(find(pty, "spin (rad/s)"), 10, 2), (struct spot){200, 0});
    pty_wait_for(pty, "t = 10.000 s");
    finish(pty);
}
END_TEST

START_TEST(a_click_on_a_sweep_sets_its_parameter)
{
    struct pty *pty = start(SAMPLE "torque");
    pty_type(pty, " v");
    pty_wait_for(pty, "vs damping");
    pty_wait_quiet(pty, 0.2);
    click(pty, moved(find_below(pty, 15, "_10_"), 2, -5));
    pty_wait_for(pty, "damping 1>10 ");
    finish(pty);
}
END_TEST

// Each thing is drawn over the cell that it is at.
static const struct {
    const char *scene, *settings, *glyphs, *x, *y;
    double from_x, from_y; // m
} handles[] = {
    {"missile", "vary: target_x target_y kp", "(+)", "target_x ", "target_y ", 4, -2},
    {"arm", "vary: target_x target_y kp", "(+)", "target_x ", "target_y ", 2, 0.5},
    {"snake", "set: navigate=on\\nvary: goal_x goal_y phase", "(+)", "goal_x ", "goal_y ", 5, 3},
    {"archerfish", "vary: target_x target_y boost", "{o}", "target_x ", "target_y ", 0.6, 0.6},
};

static struct pty *start_scene(int which, const char *more)
{
    shell_run("printf '## A\\n```simulation\\nscene: %s\\n%s\\nspeed: 0.01\\n```\\n%s' >own.md",
              handles[which].scene, handles[which].settings, more);
    struct pty *pty = start("open own.md");
    pty_wait_for(pty, handles[which].glyphs);
    pty_type(pty, " ");
    pty_wait_for(pty, "paused");
    pty_wait_quiet(pty, 0.1);
    return pty;
}

START_TEST(the_target_follows_the_mouse_under_a_still_camera)
{
    struct pty *pty = start_scene(_i, "");
    struct spot from = moved(find(pty, handles[_i].glyphs), 1, 0), to = moved(from, -6, 2);
    report(pty, LEFT, from, 'M');
    report(pty, DRAG, to, 'M');
    pty_wait_for(pty, "Moved to (");
    struct spot now = moved(find(pty, handles[_i].glyphs), 1, 0);
    ck_assert_msg(abs(now.x - to.x) <= 1 && now.y == to.y, "not at %d,%d in\n%s", to.x, to.y,
                  pty_text(pty));
    ck_assert_double_lt(pty_number_after(pty, handles[_i].x), handles[_i].from_x);
    ck_assert_double_lt(pty_number_after(pty, handles[_i].y), handles[_i].from_y);
    ck_assert(!pty_shows(pty, "before"));
    report(pty, LEFT, to, 'm');
    pty_type(pty, "u");
    pty_wait_for(pty, "forgotten");
    ck_assert_double_eq(pty_number_after(pty, handles[_i].x), handles[_i].from_x);
    ck_assert_double_eq(pty_number_after(pty, handles[_i].y), handles[_i].from_y);
    finish(pty);
}
END_TEST

START_TEST(a_drag_moves_both_runs_so_that_they_still_differ_in_one_parameter)
{
    struct pty *pty = start_scene(1, "");
    pty_type(pty, "jjl");
    pty_wait_for(pty, "Enter keeps this kp");
    pty_wait_quiet(pty, 0.05);
    struct spot from = moved(find(pty, "(+)"), 1, 0);
    drag(pty, from, moved(from, -4, 0));
    pty_wait_for(pty, "Moved to (");
    catch_up(pty);
    ck_assert(pty_shows(pty, "Enter keeps this kp") && !pty_shows(pty, "2>"));
    finish(pty);
    ck_assert_msg(strstr(facts(), " change kp=") && !strstr(facts(), "target"), "%s", facts());
}
END_TEST

START_TEST(the_target_stays_in_a_challenge_and_when_the_press_misses_it)
{
    struct pty *pty =
        start_scene(1, _i ? "```challenge\\ntask: T\\ngoal: kp < 2\\nsolution: kp=1\\n```" : "");
    struct spot from = moved(find(pty, "(+)"), _i ? 1 : -10, 0);
    drag(pty, from, moved(from, -4, 1));
    if (_i)
        pty_wait_for(pty, "Hands off");
    catch_up(pty);
    ck_assert_double_eq(pty_number_after(pty, "target_x "), 2);
    finish(pty);
}
END_TEST

static int differences(const struct tutor *tutor)
{
    int count = 0;
    for (int i = 0; i < tutor->current.scene->param_count; i++)
        count += tutor->current.params[i] != tutor->baseline.params[i];
    return count;
}

// With no terminal, at sizes that stack the panes and that add more. Reports may be off the screen.
START_TEST(random_reports_leave_at_most_one_parameter_changed)
{
    static const char *const lessons[] = {"damper", "missile", "arm", "archerfish", "snake"};
    static const int sizes[][2] = {{40, 12}, {60, 20}, {80, 24}, {160, 50}, {10, 3}};
    static const char keys[] = "nnnnlljzvgtS?=u\n\033\033";
    uint64_t seed = (uint64_t)_i + 1;
    stage_open(lessons[_i], 0, (struct options){.restricted = true});
    for (int size = 0; size < COUNT(sizes); size++) {
        struct grid screen = grid_new(sizes[size][0], sizes[size][1]);
        for (int i = 0; i < 300; i++) {
            struct mouse mouse = {(enum mouse_action)(random_below(&seed, 8) % 5), MOUSE_LEFT, 0,
                                  0};
            mouse.x = random_below(&seed, screen.width + 2);
            mouse.y = random_below(&seed, screen.height + 2);
            if (i % 6 == 0)
                app_key(&stage, (uint32_t)keys[random_below(&seed, COUNT(keys) - 1)]);
            app_mouse(&stage, screen, mouse);
            ck_assert_int_eq(differences(&stage.tutor), stage.tutor.changed != NONE);
        }
        grid_free(&screen);
    }
    stage_close();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, random_reports_leave_at_most_one_parameter_changed, 0, 5);
    tcase_add_test(cases, a_plot_is_scrubbed);
    tcase_add_test(cases, a_click_on_a_sweep_sets_its_parameter);
    tcase_add_test(cases, a_slider_is_dragged_and_one_parameter_differs_at_a_time);
    tcase_add_test(cases, a_click_on_a_control_or_on_its_knob_only_chooses_it);
    tcase_add_test(cases, a_named_choice_is_clicked);
    tcase_add_loop_test(cases, an_answer_is_clicked_and_the_question_is_not, 0, 2);
    tcase_add_test(cases, an_answer_of_several_lines_is_clicked_in_scrolled_text);
    tcase_add_test(cases, a_lesson_a_step_and_the_key_line_are_clicked);
    tcase_add_test(cases, the_wheel_scrolls_the_text_and_the_help);
    tcase_add_test(cases, a_setting_is_clicked_and_the_mouse_turns_itself_off);
    tcase_add_loop_test(cases, the_target_follows_the_mouse_under_a_still_camera, 0,
                        COUNT(handles));
    tcase_add_test(cases, a_drag_moves_both_runs_so_that_they_still_differ_in_one_parameter);
    tcase_add_loop_test(cases, the_target_stays_in_a_challenge_and_when_the_press_misses_it, 0, 2);
}
