#include "base/mem.h"
#include "support/suite.h"
#include "support/swing.h"

#include <string.h>

static bool cursor_row_shows(struct pty *pty, const void *text)
{
    struct buf row = {0};
    for (int x = 0; x < pty->screen.width; x++)
        buf_add_char(&row, emulator_at(&pty->screen, x, pty->screen.y)->glyph);
    bool shows = strstr(buf_text(&row), text) != NULL;
    buf_free(&row);
    return shows;
}

static struct pty *start_paused(const char *environment)
{
    struct pty *pty = swing_start((struct pty_options){0}, environment, "");
    pty_type(pty, " ");
    pty_wait_for(pty, "paused");
    return pty;
}

START_TEST(a_held_key_is_drained_before_drawing)
{
    struct pty *pty = start_paused("");
    pty_wait_quiet(pty, 0.2);
    int frames = pty->screen.queries;
    struct buf keys = {0};
    for (int i = 0; i < 60; i++)
        buf_add(&keys, "]");
    pty_type(pty, keys.data);
    buf_free(&keys);
    swing_wait_past(pty, 59.9);
    ck_assert_int_le(pty->screen.queries - frames, 3);
    pty_quit(pty);
}
END_TEST

START_TEST(escape_cancels_and_never_quits)
{
    struct pty *pty = start_paused("");
    pty_type(pty, "=4321");
    pty_wait_for(pty, "4321");
    pty_type(pty, "\033");
    pty_wait_while(pty, "4321");
    pty_type(pty, "\033\033\033n");
    pty_wait_for(pty, "step 2 of 3");
    pty_type(pty, "m\033\033\033");
    pty_wait_quiet(pty, 0.2);
    ck_assert(!pty->closed);
    pty_quit(pty);
}
END_TEST

START_TEST(backspace_is_8_or_127)
{
    struct pty *pty = start_paused("");
    pty_type(pty, "=4399\b\17721");
    pty_wait_for(pty, "4321");
    pty_quit(pty);
}
END_TEST

static const char *const down_up[][2] = {{"\033[B", "\033[A"}, {"\033OB", "\033OA"}, {"j", "k"}};

START_TEST(the_cursor_rests_on_the_chosen_parameter)
{
    // Terminfo gives the console one form of the arrows, and xterm the other.
    struct pty *pty =
        swing_start((struct pty_options){0}, _i % 2 ? "TERM=linux" : "TERM=xterm", "");
    ck_assert(cursor_row_shows(pty, "damping"));
    pty_type(pty, down_up[_i / 2][0]);
    pty_wait_until(pty, cursor_row_shows, "gravity", "the cursor on gravity");
    pty_type(pty, down_up[_i / 2][1]);
    pty_wait_until(pty, cursor_row_shows, "damping", "the cursor on damping");
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_held_key_is_drained_before_drawing);
    tcase_add_test(cases, escape_cancels_and_never_quits);
    tcase_add_test(cases, backspace_is_8_or_127);
    tcase_add_loop_test(cases, the_cursor_rests_on_the_chosen_parameter, 0, 2 * COUNT(down_up));
}
