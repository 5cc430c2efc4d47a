#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

static const char *const exchanges[][2] = {
    {"", "tau = -c dw = -1 * 0.44"},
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
    {"g", "At 0 s, spin is 5 rad/s."},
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
    tcase_add_test(cases, a_handout_has_prose_equation_still_and_figures_and_keeps_no_progress);
}
