#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

static const char *const exchanges[][2] = {
    {"", "tau = -c dw = -1 * 0.44"},
    {"damping=2", "Now: the bar turns 4.11 rad"}, // (I / c - dt) 5 rad/s
    {"damping = 2", "time constant fell from 1.65 s to 0.826 s; theory says 0.826 s."},
    {"damping=2\\nspin0=1", "damping is back at 1"},
    {"damping=2\\nkeep\\n+", "time constant fell from 0.826 s to 0.551 s"},
    {"damping=2\\n\\n+", "time constant fell from 0.826 s to 0.551 s"},
    {"=\\n2", "time constant fell from 1.65 s to 0.826 s"},
    {"Down\\nRight", "spin0 = 6 rad/s"},
    {"damping=2", "tau = -c dw = -2 * "},
    {"z", "Nothing moves in plain mode."},
    {"t 5\\nv", "damping = 400 N m s: time constant 0.00413 s."},
    {"damping=1000", "2.52, not < 2"},
    {"dampign=2", "the nearest is 'damping'"},
    {"damping=-1", "damping must be from 0"},
    {"n\\n2", "More torque stops it sooner."},
    {"t 3\\ni", "Hint 1. Turn it up."},
    {"t 3\\ndamping=5", "Challenge met."},
    {"v", "damping = 0.1 N m s: time constant 16.5 s."},
    {"v\\nspin0=1\\nv damping", "The sweep before had spin0 = 5 rad/s."},
    {"v\\nspin0=0\\nv damping", "time constant none; before, time constant 16.5 s."},
    {"g", "At 0 s: spin 5 rad/s."},
    {"g relative spin", "At 0 s: relative spin 5 rad/s."},
    {"g ?", "base_spin: the base's spin."},
    {"v final spin", "N m s: final spin 0 rad/s, time constant 0.00413 s."},
    {"read 0\\n.\\n.\\n,", "At 0.00417 s: spin 4.99 rad/s.\n> \nAt t = 0.00833 s"},
    {"read 0\\n]", "At 0.25 s: spin 4.3 rad/s."},
    {"read 2\\nx", "Push 1: shove, at t = 2 s."},
    {"n\\n2\\ndamping=4", "1.65/4 = 0.413 s\n> "},
    {"N\\nPrevious\\nt 3", "Not met: settling time"},
    {"n\\nreset lesson\\nr", "reset lesson yes\n> \nSample, step 2"},
    {"n\\nreset lesson yes", "The lesson starts again."},
    {"read 0", "= -5.00 N m"},
    {"c", "double law_damper_torque("},
    {"t 5\\nn", "That was the last step"},
    {"\\033[2J", "'?[2J' is not a command"},
};

START_TEST(each_line_gets_its_answer_in_words)
{
    struct shell_result result = shell_run(
        "printf '%s' | $MECHTUTOR open \"$MECHTUTOR_DATA/tests/tui/sample.md\" --plain --ascii",
        exchanges[_i][0]);
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(strstr(result.out, exchanges[_i][1]), "no '%s' in\n%s", exchanges[_i][1],
                  result.out);
}
END_TEST

static const char *const stories[][3] = {
    {"damper", "set: damping=0 angle0=-1.5", "swings every 1.92 s, the last time to 0.0708 rad"},
    {"damper", "set: gravity=0 spin0=5\\nmoment: 0", "are at t = 0 s."},
    {"damper", "set: damping=0 spin0=10", "Now: the bar turns "},
    {"damper", "time: 60\\nmoment: 1.01", "are at t = 1.01 s."},
    {"missile", "preset: recipe", "does not hit: it comes within 1.51 m"},
    {"missile", "set: thrust=0 kd=0.1 target_x=1 target_y=1", "the nose turns 0.785 rad"},
    {"arm", "set: gravity_comp=on target_x=1 target_y=2", "goes to (1, 2), 0 m from the target"},
    {"archerfish", "set: aim=straight", "passing under the insect"},
    {"archerfish", "set: sight=naive", "passing over the insect"},
    {"archerfish", "set: aim=straight target_x=-0.6", "passing under the insect"},
    {"archerfish", "set: sight=naive target_x=-0.6", "passing over the insect"},
    {"archerfish", "set: boost=0.9 flight_time=0.8", "passing under the insect"},
    {"archerfish", "set: knock=recipe", "off at 0 m/s. It lands 0 m further on"},
    {"snake", "set: phase=-0.8", "crawls tail first"},
    {"snake", "set: steer=-0.1", "turning right"},
    {"snake", "set: lateral_drag=0", "gets nowhere"},
    {"snake", "preset: recipe", "Now: it blows up"},
};

START_TEST(the_picture_is_told_in_words)
{
    struct shell_result result =
        shell_run("printf '## A\\n```simulation\\nscene: %s\\n%s\\n```' >a.md && "
                  "$MECHTUTOR open a.md --plain </dev/null",
                  stories[_i][0], stories[_i][1]);
    ck_assert_msg(strstr(result.out, stories[_i][2]), "no '%s' in\n%s%s", stories[_i][2],
                  result.out, result.err);
}
END_TEST

START_TEST(lists_tables_and_prices_keep_their_form)
{
    struct shell_result result =
        shell_run("printf '## A\\nDo:\\n1. Pay $5 or $6.\\n2. Go\\non.\\n\\nIt is\\n2. So\\n"
                  "| a | b |\\n| 1 | 2 |' >damper.md && $MECHTUTOR show damper.md");
    ck_assert_msg(strstr(result.out, "Do:\n1. Pay $5 or $6.\n2. Go on.\n\nIt is 2. So\n\n"
                                     "| a | b |\n| 1 | 2 |\n"),
                  "%s%s", result.out, result.err);
}
END_TEST

START_TEST(a_handout_has_prose_equation_still_and_figures_and_keeps_no_progress)
{
    struct shell_result result =
        shell_run("$MECHTUTOR show \"$MECHTUTOR_DATA/tests/tui/sample.md\" torque --ascii && ls");
    static const char *const parts[] = {"A damper pushes back.", "tau = -c dw", "(O)",
                                        "time constant: 1.65 s"};
    for (int i = 0; i < COUNT(parts); i++)
        ck_assert_msg(strstr(result.out, parts[i]), "no '%s' in\n%s", parts[i], result.out);
    ck_assert_ptr_null(strstr(result.out, "mechtutor"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, each_line_gets_its_answer_in_words, 0, COUNT(exchanges));
    tcase_add_loop_test(cases, the_picture_is_told_in_words, 0, COUNT(stories));
    tcase_add_test(cases, lists_tables_and_prices_keep_their_form);
    tcase_add_test(cases, a_handout_has_prose_equation_still_and_figures_and_keeps_no_progress);
}
