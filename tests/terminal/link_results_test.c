// A slow link drops frames, and changes no result.
#include "base/mem.h"
#include "support/suite.h"
#include "support/swing.h"

#include <stdlib.h>
#include <string.h>

static const struct pty_options SLOW = {.rate = 3000, .round_trip = 0.3};

// Changes a value, and stops at a tenth of the run. The caller frees the screen.
static char *results(struct pty_options options, const char *environment)
{
    struct pty *pty = swing_start(options, environment, "");
    pty_type(pty, "=0.3\r ");
    pty_wait_for(pty, "paused");
    pty_wait_quiet(pty, 1);
    pty_type(pty, "r]]]]");
    swing_wait_past(pty, 5.9);
    pty_wait_quiet(pty, 1);
    char *screen = mem_string(pty_text(pty));
    pty_quit(pty);
    return screen;
}

START_TEST(the_results_are_those_of_a_fast_link)
{
    char *fast = results((struct pty_options){0}, "XDG_STATE_HOME=\"$PWD/fast\"");
    char *slow = results(SLOW, "XDG_STATE_HOME=\"$PWD/slow\"");
    ck_assert_ptr_nonnull(strstr(fast, "period"));
    ck_assert_msg(strcmp(fast, slow) == 0, "%.1900s\n%.1900s", fast, slow);
    free(fast);
    free(slow);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_results_are_those_of_a_fast_link);
}
