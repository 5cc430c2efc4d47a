// The whole program, on a link that delivers the bytes of each key apart.
#include "base/clock.h"
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <string.h>

static const struct {
    double gap; // s
    bool mute;
    bool overtaken; // replies pass the late bytes, as they do from tmux on the server
} links[] = {{.gap = 0.07},
             {.gap = 0.3},
             {.gap = 0.6},
             {.gap = 0.07, .mute = true},
             {.gap = 0.3, .mute = true},
             {.gap = 0.07, .overtaken = true},
             {.gap = 0.3, .overtaken = true}};

static void type_apart(struct pty *pty, int link, const char *bytes)
{
    for (size_t i = 0; bytes[i]; i++) {
        double delay = links[link].overtaken ? 0 : (double)i * links[link].gap;
        if (links[link].overtaken && i > 0)
            pty_watch(pty, links[link].gap);
        relay_add(&pty->to_program, clock_now() + delay, bytes + i, 1);
        pty_watch(pty, 0);
    }
}

static bool cursor_is_on_row(struct pty *pty, const void *row)
{
    return pty->screen.y == *(const int *)row;
}

static void check_nothing_was_saved(void)
{
    ck_assert_str_eq(shell_run("grep -i 'ascii\\|braille' mechtutor/progress").out, "");
}

START_TEST(a_split_arrow_is_the_arrow)
{
    struct pty *pty = swing_start((struct pty_options){.mute = links[_i].mute}, "", "");
    int first = pty->screen.y, second = first + 1;
    type_apart(pty, _i, PTY_DOWN);
    pty_wait_until(pty, cursor_is_on_row, &second, "the second parameter");
    type_apart(pty, _i, PTY_UP);
    pty_wait_until(pty, cursor_is_on_row, &first, "the first parameter");
    pty_quit(pty);
    check_nothing_was_saved();
}
END_TEST

START_TEST(a_split_arrow_neither_closes_the_prompt_nor_types_in_it)
{
    struct pty *pty = swing_start((struct pty_options){.mute = links[_i].mute}, "", "");
    pty_type(pty, " =43");
    pty_wait_for(pty, "damping = 43");
    type_apart(pty, _i, PTY_UP);
    pty_type(pty, "21");
    pty_wait_for(pty, "damping = 4321");
    pty_type(pty, "\033");
    pty_wait_while(pty, "4321");
    pty_quit(pty);
}
END_TEST

// Read as Esc and a letter, Up would switch the equations to ASCII.
START_TEST(a_vt52_has_its_own_arrows)
{
    struct pty *pty = pty_start((struct pty_options){0}, "TERM=vt52 $MECHTUTOR open damper");
    pty_wait_quiet(pty, 0);
    pty_type(pty, "\033B\033A");
    type_apart(pty, 0, "\033A");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_ptr_null(strstr(pty->output.data, "\033["));
    pty_free(pty);
    check_nothing_was_saved();
}
END_TEST

START_TEST(a_paste_is_text_at_the_prompt_and_nothing_elsewhere)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "");
    type_apart(pty, 0, "\033[200~nAbq\033[201~");
    pty_wait_for(pty, "The paste was ignored");
    pty_type(pty, "=\033[200~0.4\r\033[201~\1775");
    pty_wait_for(pty, "damping = 0.45");
    pty_type(pty, "\033[200~\r\n\033[201~\r");
    pty_wait_while(pty, "Enter runs it");
    ck_assert_msg(pty_shows(pty, "0.45") && pty_shows(pty, "step 1 of") &&
                      !pty_shows(pty, "damping = "),
                  "%s", pty_text(pty));
    pty_quit(pty);
    check_nothing_was_saved();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_split_arrow_is_the_arrow, 0, COUNT(links));
    tcase_add_loop_test(cases, a_split_arrow_neither_closes_the_prompt_nor_types_in_it, 0,
                        COUNT(links));
    tcase_add_test(cases, a_vt52_has_its_own_arrows);
    tcase_add_test(cases, a_paste_is_text_at_the_prompt_and_nothing_elsewhere);
}
